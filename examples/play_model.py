"""Plays a Hugging Face chat model in the environment, and prints its games for `review --by`.

pip install '.[gym]' transformers torch   # in a clone of wordsieve
python play_model.py HuggingFaceTB/SmolLM2-135M-Instruct 2 > games.jsonl
wordsieve review --game english5 --games games.jsonl --by model
"""

import json
import sys
from collections.abc import Callable

import gymnasium

import wordsieve as ws

GAME = ws.Game.named("english5")

Chat = list[dict[str, str]]


def play(reply_to: Callable[[Chat], str], seed: int) -> tuple[str, Chat]:
    """The secret of one game, and all its messages."""
    env = gymnasium.make("wordsieve.gym:Wordle-v0", game=GAME)
    text, start = env.reset(seed=seed)
    messages = []
    is_over = False
    while not is_over:
        messages.append({"role": "user", "content": text})
        reply = reply_to(messages)
        messages.append({"role": "assistant", "content": reply})
        text, _, is_over, _, _ = env.step(reply)
    return start["secret"], messages


def main(model: str, games: int) -> None:
    from transformers import pipeline

    generate = pipeline("text-generation", model)

    def reply_to(messages: Chat) -> str:
        return str(generate(messages, max_new_tokens=20)[0]["generated_text"][-1]["content"])

    for seed in range(games):
        secret, messages = play(reply_to, seed)
        graded = ws.grade(GAME, secret, messages)
        print(json.dumps({"model": model, "secret": secret, "messages": messages}))
        print(f"{secret}: regret {graded.regret:.2f}, {graded.illegal} illegal", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
