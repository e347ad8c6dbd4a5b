"""The baseline for `hoard-cli solve --format json --batch FILE`: the same formulas and output."""

import sys
from math import isqrt


def times_phi(n: int) -> int:
    return (n + isqrt(5 * n * n)) // 2


def standing(number: int) -> tuple[int, int]:
    """The gap of the pair that holds the number, and the number's partner."""
    lows = times_phi(number + 1) - number - 1
    return (lows, number + lows) if times_phi(lows) == number else (number - lows, lows)


def answer(left: str, right: str) -> str:
    x, y = int(left), int(right)
    (pair_of_x, partner_of_x), (pair_of_y, partner_of_y) = standing(x), standing(y)
    gap, smaller = abs(x - y), min(x, y)
    excess = smaller - times_phi(gap)
    remoteness = 2 * min(gap, pair_of_x if x <= y else pair_of_y) + (excess != 0)
    wins = []
    if excess > 0:
        wins.append((gap, 0, f'"{x - excess} {y - excess}"'))
    if partner_of_y < x:
        wins.append((pair_of_y, 1, f'"{partner_of_y} {right}"'))
    if partner_of_x < y:
        wins.append((pair_of_x, 2, f'"{left} {partner_of_x}"'))
    moves = [move for _, _, move in sorted(wins)]
    if moves:
        best = moves[0]
    elif gap == 0:
        best = "null"
    else:
        best = f'"{x - (x > y)} {y - (y > x)}"'
    return (
        f'{{"position":"{left} {right}","outcome":"{"win" if moves else "loss"}",'
        f'"remoteness":"{remoteness}","best":{best},"winning":[{",".join(moves)}]}}\n'
    )


def main() -> None:
    sys.set_int_max_str_digits(0)
    with open(sys.argv[1], encoding="ascii") as batch:
        sys.stdout.writelines(answer(*line.split()) for line in batch)


if __name__ == "__main__":
    main()
