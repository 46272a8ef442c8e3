//! Scores every `wordle` opener with the engine and with a plain scalar loop, in one run.
//!
//! `WORDSIEVE_DATA=folder cargo bench -p wordsieve-core`

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;
use std::{env, error::Error, fs};

use wordsieve_core::{
    Colouring, Criterion, GUESS, Game, Guesses, Lookahead, Position, Rules, Watch, estimate,
};

const ROUNDS: usize = 10;
/// The engine's runs in each round: together about as long as one of the scalar loop.
const RUNS: usize = 25;

/// Wordle's rule as one would first write it, for five ASCII letters.
fn feedback(guess: [u8; 5], secret: [u8; 5]) -> usize {
    let mut spare = [0_u8; 26];
    let mut code = 0;
    for at in 0..5 {
        if guess[at] != secret[at] {
            spare[usize::from(secret[at] - b'a')] += 1;
        }
    }
    for at in 0..5 {
        let spare = &mut spare[usize::from(guess[at] - b'a')];
        code *= 3;
        if guess[at] == secret[at] {
            code += 2;
        } else if *spare > 0 {
            *spare -= 1;
            code += 1;
        }
    }
    code
}

fn scalar_best(guesses: &[[u8; 5]], secrets: &[[u8; 5]]) -> Option<u64> {
    let cost: Vec<u64> =
        (0..=secrets.len()).map(|size| estimate(Colouring::Counted, size)).collect();
    let score = |&guess: &[u8; 5]| {
        let mut sizes = [0; 243];
        for &secret in secrets {
            sizes[feedback(guess, secret)] += 1;
        }
        sizes.iter().map(|&size| cost[size]).sum::<u64>() - GUESS * sizes[242] as u64
    };
    guesses.iter().map(score).min()
}

/// Does `work`, and lowers `fastest` to its seconds if it beat that.
fn timed<T>(fastest: &mut f64, work: impl Fn() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    *fastest = fastest.min(start.elapsed().as_secs_f64());
    result
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder =
        env::var("WORDSIEVE_DATA").map_err(|_| "set WORDSIEVE_DATA to the lists' folder")?;
    let secrets = fs::read_to_string(format!("{folder}/wordle-answers.txt"))?;
    let guesses = fs::read_to_string(format!("{folder}/wordle-guesses.txt"))?;
    let secrets: Vec<&str> = secrets.lines().collect();
    let guesses: Vec<&str> = guesses.lines().collect();
    let bytes = |words: &[&str]| {
        words.iter().map(|word| word.as_bytes().try_into()).collect::<Result<Vec<[u8; 5]>, _>>()
    };
    let guess_bytes = bytes(&guesses)?;
    let secret_bytes = bytes(&secrets)?;
    let game = Game::new(&secrets, Guesses::Listed(&guesses), Rules::default())?;
    let start = Position::start(Arc::new(game));
    let criteria = [Some(Criterion::Cost), None, None];
    let how = Lookahead { criteria, candidates_only: false, evaluations: 0 };
    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pools = [pool(1)?, pool(2)?];

    // The three take turns, so that a busy spell of the machine slows them alike.
    let mut scalar = f64::MAX;
    let mut engine = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        let expected = timed(&mut scalar, || scalar_best(black_box(&guess_bytes), &secret_bytes));
        for (pool, fastest) in pools.iter().zip(&mut engine) {
            for _ in 0..RUNS {
                let best =
                    timed(fastest, || pool.install(|| how.rank(&start, 1, &Watch::default())))?;
                assert_eq!(Some(best[0].0[0]), expected, "the engine and the loop disagree");
            }
        }
    }
    let [one, two] = engine;
    println!("{} openers on {} secrets", guesses.len(), secrets.len());
    println!("scalar loop {:6.1} ms", scalar * 1e3);
    println!("one thread  {:6.1} ms  {:.1} times as fast", one * 1e3, scalar / one);
    println!("two threads {:6.1} ms  {:.2} times as fast again", two * 1e3, one / two);
    Ok(())
}
