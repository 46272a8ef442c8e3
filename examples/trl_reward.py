"""A reward function for TRL's GRPOTrainer, and two steps of training with it.

    pip install trl
    python trl_reward.py

Each row of the data is a game in progress. The model is rewarded for its next move alone.
"""

import random
import tempfile
from typing import Any

import wordsieve as ws

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
GAME = ws.Game.named("english5")
# A lost game counts as so many guesses.
LOSS = 10

Chat = list[dict[str, str]]


def wordle_reward(
    prompts: list[Chat], completions: list[Chat], secret: list[str], **_: Any
) -> list[float]:
    """Minus what each completion's move cost. TRL passes the data's column `secret` by its name."""
    rewards = []
    for prompt, completion, answer in zip(prompts, completions, secret, strict=True):
        move = ws.grade(GAME, answer, prompt + completion).turns[-1]
        rewards.append(0.0 - move.regret - LOSS * move.risk)
    return rewards


def games_in_progress(count: int) -> list[dict[str, Any]]:
    """Well-played games, each cut off before one of its moves."""
    chance = random.Random(0)
    chats = ws.demonstrations(GAME, ws.solve(GAME, effort="low"))
    rows = []
    for secret, chat in chance.sample(list(zip(GAME.secrets, chats, strict=True)), count):
        moves = chance.randrange(len(chat) // 2)
        rows.append({"prompt": chat[: 2 * moves + 1], "secret": secret})
    return rows


def main() -> None:
    from datasets import Dataset
    from trl import GRPOConfig, GRPOTrainer

    settings = GRPOConfig(
        output_dir=tempfile.mkdtemp(),
        max_steps=2,
        per_device_train_batch_size=2,
        num_generations=2,
        max_completion_length=12,
        logging_steps=1,
        save_strategy="no",
        use_cpu=True,
        bf16=False,
    )
    data = Dataset.from_list(games_in_progress(8))
    GRPOTrainer(MODEL, reward_funcs=wordle_reward, args=settings, train_dataset=data).train()


if __name__ == "__main__":
    main()
