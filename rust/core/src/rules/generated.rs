//! The games whose secrets follow from a rule, and need no list.

/// The secrets of Primel: the five-digit primes, in order.
pub fn primes() -> Vec<String> {
    let is_prime = |n: &u32| (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor));
    (10_000..100_000).filter(is_prime).map(|prime| prime.to_string()).collect()
}

/// The secrets of Nerdle: the equations of eight characters with a calculation on the left and a
/// whole number of zero or more on the right. No number has a leading zero, and none on the left
/// is zero.
pub fn equations() -> Vec<String> {
    let mut found = Vec::new();
    extend(&mut Vec::new(), 0, Sum { done: (0, 1), term: (0, 1) }, '+', &mut found);
    found.sort();
    found
}

const WIDTH: u32 = 8;

/// A numerator and a denominator.
type Fraction = (i64, i64);

/// A calculation so far: the terms that are `done`, and the `term` that may yet be multiplied.
#[derive(Clone, Copy)]
struct Sum {
    done: Fraction,
    term: Fraction,
}

impl Sum {
    fn value(self) -> Fraction {
        (self.done.0 * self.term.1 + self.term.0 * self.done.1, self.done.1 * self.term.1)
    }

    fn then(self, sign: char, number: i64) -> Self {
        match sign {
            '+' => Self { done: self.value(), term: (number, 1) },
            '-' => Self { done: self.value(), term: (-number, 1) },
            '*' => Self { term: (self.term.0 * number, self.term.1), ..self },
            _ => Self { term: (self.term.0, self.term.1 * number), ..self },
        }
    }
}

/// Finds the equations that begin with `steps`, which are `used` characters wide with the `sign`
/// that follows them.
fn extend(steps: &mut Vec<(char, i64)>, used: u32, sum: Sum, sign: char, found: &mut Vec<String>) {
    let digits = |number: i64| number.checked_ilog10().unwrap_or(0) + 1;
    // A number of four digits leaves no room for a result as large, nor for one to cancel it.
    for number in 1..10_i64.pow((WIDTH - 2 - used).min(3)) {
        let sum = sum.then(sign, number);
        let used = used + digits(number) + 1;
        steps.push((sign, number));
        let (above, below) = sum.value();
        if steps.len() > 1
            && above >= 0
            && above % below == 0
            && used + digits(above / below) == WIDTH
        {
            let left: Vec<String> = steps.iter().map(|(sign, n)| format!("{sign}{n}")).collect();
            found.push(format!("{}={}", &left.concat()[1..], above / below));
        }
        if used + 3 <= WIDTH {
            "+-*/".chars().for_each(|sign| extend(steps, used, sum, sign, found));
        }
        steps.pop();
    }
}
