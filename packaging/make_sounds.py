"""Synthesises the game's sound cues into game/assets/sounds. Run as `python packaging/make_sounds.py`.

Everything is struck, plucked or blown in D minor, in one small stone room, so that cues that overlap agree.
"""

import math
import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parents[1] / "game" / "assets" / "sounds"
RATE = 32_000

Samples = list[float]
Partials = Sequence[tuple[float, float]]
"""Each a multiple of the pitch, and its loudness."""

WOOD: Partials = ((1, 1), (2.57, 0.45), (4.2, 0.2), (6.3, 0.08))
BELL: Partials = ((1, 1), (2, 0.4), (3.01, 0.2), (4.17, 0.12), (5.43, 0.05))
IRON: Partials = ((1, 1), (1.48, 0.7), (2.31, 0.55), (2.94, 0.4), (3.73, 0.3), (5.1, 0.15))
STRING: Partials = tuple((number, number**-1.4) for number in range(1, 9))
_SEMITONES = {"D": 0, "E": 2, "F": 3, "F#": 4, "G": 5, "A": 7, "Bb": 8}


def pitch(note: str) -> float:
    """Such as `A4`, in hertz."""
    return 293.66 * 2 ** (_SEMITONES[note[:-1]] / 12 + int(note[-1]) - 4)


def sampled(seconds: float, at: Callable[[float], float]) -> Samples:
    """With soft ends, which would otherwise click."""
    moments = (index / RATE for index in range(int(seconds * RATE)))
    return [at(t) * min(1, t / 0.002, (seconds - t) / 0.02) for t in moments]


def struck(body: Partials, hertz: float, seconds: float) -> Samples:
    """Higher partials die sooner, as in a real body."""

    def at(t: float) -> float:
        return sum(gain * math.sin(math.tau * hertz * n * t) * math.exp(-5 * t * n**0.6 / seconds) for n, gain in body)

    return sampled(seconds, at)


def drum(hertz: float, seconds: float) -> Samples:
    """The skin slackens, so the pitch falls. The overtone carries it on a tablet's small speakers."""

    def at(t: float) -> float:
        phase = math.tau * hertz * (t + 0.03 * (1 - math.exp(-t / 0.03)))
        return (math.sin(phase) + 0.5 * math.sin(2.3 * phase) * math.exp(-12 * t)) * math.exp(-5 * t / seconds)

    return sampled(seconds, at)


def horn(hertz: float, seconds: float) -> Samples:
    """Brighter as it swells."""

    def at(t: float) -> float:
        swell = min(1, t / 0.06) * min(1, (seconds - t) / (0.6 * seconds))
        phase = math.tau * hertz * t + 0.12 * math.sin(math.tau * 5 * t)
        return swell * sum(math.sin(n * phase) * (0.3 + 0.35 * swell) ** (n - 1) for n in range(1, 8))

    return sampled(seconds, at)


def rush(start_hertz: float, end_hertz: float, seconds: float, peak: float = 0.03) -> Samples:
    """Noise through a gliding band-pass filter, loudest at the share `peak` of its length."""
    chance, low, band = Random(1), 0.0, 0.0

    def at(t: float) -> float:
        nonlocal low, band
        share = t / seconds
        tuning = 2 * math.sin(math.pi * start_hertz * (end_hertz / start_hertz) ** share / RATE)
        low += tuning * band
        band += tuning * (2 * chance.random() - 1 - low - 0.7 * band)
        return band * (share / peak if share < peak else ((1 - share) / (1 - peak)) ** 3)

    return sampled(seconds, at)


def glide(start_hertz: float, end_hertz: float, seconds: float, waver: float = 0) -> Samples:
    """A hollow voice that slides from one pitch to another."""

    def at(t: float) -> float:
        phase = math.tau * t * (start_hertz + (end_hertz - start_hertz) * t / seconds / 2) + waver * math.sin(44 * t)
        return (math.sin(phase) + 0.3 * math.sin(2 * phase)) * math.sin(math.pi * t / seconds)

    return sampled(seconds, at)


def patter(voice: Callable[[float], Samples], count: int, seconds: float) -> Samples:
    """Many small sounds at uneven times. The voice is given a chance number from 0 to 1."""
    chance = Random(count)
    starts = (seconds * (index + chance.random() / 2) / count for index in range(count))
    return mixed(*((start, chance.uniform(0.5, 1), voice(chance.random())) for start in starts))


def mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its loudness, and its sound."""
    whole = [0.0] * max(int(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        for index, value in enumerate(normalised(sound, gain), int(start * RATE)):
            whole[index] += value
    return whole


def run(voice: Callable[[float], Samples], notes: str, gap: float) -> Samples:
    return mixed(*((index * gap, 1, voice(pitch(note))) for index, note in enumerate(notes.split())))


def in_a_room(sound: Samples) -> Samples:
    dry = sound + [0.0] * int(0.22 * RATE)
    wet = list(dry)
    for seconds in 0.0233, 0.0297, 0.0371, 0.0437:
        delay, echo, dulled = int(seconds * RATE), [0.0] * len(dry), 0.0
        for index in range(delay, len(dry)):
            dulled += 0.35 * (dry[index - delay] + 0.55 * echo[index - delay] - dulled)
            echo[index] = dulled
            wet[index] += 0.09 * dulled * min(1, (len(dry) - 1 - index) / (0.1 * RATE))
    return wet


def normalised(sound: Samples, peak: float) -> Samples:
    scale = peak / max(map(abs, sound))
    return [value * scale for value in sound]


def cues() -> dict[str, tuple[float, Samples]]:
    """Each with its peak: what is heard on every tap is the quietest."""
    blow = mixed((0, 1, drum(120, 0.22)), (0, 0.8, rush(2600, 700, 0.13)), (0.004, 0.3, struck(IRON, 620, 0.16)))
    fall = mixed(
        (0, 0.5, rush(1200, 200, 0.4, 0.2)),
        (0, 0.45, struck(BELL, pitch("D3"), 0.7)),
        (0.16, 1, drum(82, 0.45)),
        (0.3, 0.3, struck(WOOD, 210, 0.1)),
    )
    fanfare = mixed(
        (0, 0.6, run(lambda hertz: horn(hertz, 0.2), "A3 D4 E4", 0.15)),
        (0.46, 1, run(lambda hertz: horn(hertz, 1.1), "D3 A3 F#4 A4", 0.012)),
        (0.46, 0.5, drum(pitch("D2"), 0.6)),
        (0.46, 0.2, struck(BELL, pitch("D5"), 1.1)),
    )
    dirge = mixed(
        (0, 0.6, run(lambda hertz: horn(hertz, 0.42), "Bb3 A3", 0.32)),
        (0.66, 1, run(lambda hertz: horn(hertz, 1.0), "D3 F3 A2", 0.02)),
        (0.66, 0.5, struck(BELL, pitch("D3"), 1.1)),
    )
    chimes = run(lambda hertz: struck(BELL, hertz, 0.35), "A4 E5 F5 A5", 0.04)
    toll = run(lambda hertz: struck(BELL, hertz, 0.7), "Bb3 A3", 0.22)
    call = run(lambda hertz: struck(BELL, hertz, 0.5), "A4 D5 A5", 0.13)
    knocks = run(lambda hertz: struck(WOOD, hertz, 0.1), "D4 D4", 0.13)
    return {
        "select": (0.22, struck(WOOD, pitch("A4"), 0.09)),
        "move": (0.3, mixed((0, 0.35, rush(500, 1100, 0.2, 0.5)), (0.17, 1, struck(WOOD, pitch("A3"), 0.12)))),
        "hit": (0.6, blow),
        "death": (0.6, fall),
        "turn": (0.22, mixed((0, 1, struck(BELL, pitch("D4"), 0.6)), (0, 0.5, drum(pitch("D3"), 0.15)))),
        "victory": (0.55, fanfare),
        "defeat": (0.5, dirge),
        "refuse": (0.28, run(lambda hertz: struck(WOOD, hertz, 0.1), "F3 D3", 0.085)),
        "shoot": (0.35, mixed((0, 1, struck(STRING, pitch("G3"), 0.16)), (0.02, 0.6, rush(3200, 1200, 0.24, 0.3)))),
        "block": (0.42, mixed((0, 1, struck(IRON, pitch("A4"), 0.34)), (0, 0.5, rush(3500, 2000, 0.04)))),
        "heal": (0.3, run(lambda hertz: struck(STRING, hertz, 0.5), "D4 F4 A4 D5", 0.06)),
        "spell": (0.34, mixed((0, 0.7, rush(400, 3000, 0.35, 0.6)), (0.14, 1, chimes))),
        "claim": (0.36, run(lambda hertz: struck(BELL, hertz, 0.6), "D4 A4", 0.12)),
        "coin": (0.24, run(lambda hertz: struck(IRON, hertz, 0.16), "E6 A6 G6", 0.055)),
        "level": (0.42, run(lambda hertz: struck(BELL, hertz, 0.7), "D4 F#4 A4 D5", 0.1)),
        "omen": (0.42, mixed((0, 0.5, rush(200, 900, 0.5, 0.8)), (0, 1, toll))),
        "crash": (0.65, mixed((0, 1, drum(70, 0.4)), (0, 0.6, struck(WOOD, 150, 0.2)), (0, 0.6, rush(1500, 250, 0.3)))),
        "hiss": (0.3, mixed((0, 1, rush(1500, 4200, 0.4, 0.15)), (0, 0.6, rush(250, 500, 0.3, 0.2)))),
        "horn": (0.34, mixed((0, 0.8, horn(pitch("D3"), 0.2)), (0.16, 1, horn(pitch("A3"), 0.45)))),
        "your_turn": (0.45, mixed((0, 0.5, struck(STRING, pitch("D4"), 0.5)), (0, 1, call))),
        "arrival": (0.36, mixed((0, 1, knocks), (0.28, 0.7, struck(STRING, pitch("F4"), 0.4)))),
    } | cues_of_abilities()


def cues_of_abilities() -> dict[str, tuple[float, Samples]]:
    links = patter(lambda it: struck(IRON, 1300 + 900 * it, 0.07), 12, 0.4)
    crackle = patter(lambda it: rush(2500 + 1500 * it, 2000, 0.03), 11, 0.5)
    splinters = patter(lambda it: struck(BELL, 1900 + 1300 * it, 0.16), 9, 0.3)
    creak = patter(lambda it: struck(WOOD, 130 + 150 * it, 0.07), 14, 0.45)
    roar = mixed((0, 1, horn(pitch("D2"), 0.45)), (0, 0.8, horn(pitch("A2"), 0.42)), (0, 0.8, rush(900, 450, 0.5, 0.2)))
    return {
        "whoosh": (0.3, rush(450, 1900, 0.32, 0.5)),
        "chain": (0.32, mixed((0, 0.5, rush(500, 1500, 0.4, 0.5)), (0, 1, links))),
        "anvil": (0.3, mixed(*((start, 1, struck(IRON, pitch("D5"), 0.18)) for start in (0.2, 0.4, 0.6)))),
        "shout": (0.42, roar),
        "hymn": (0.32, run(lambda hertz: horn(hertz, 0.6), "D4 F4 A4", 0.07)),
        "bell": (0.48, mixed((0.1, 1, struck(BELL, pitch("D3"), 1.1)), (0.1, 0.5, struck(IRON, pitch("F3"), 0.7)))),
        "wail": (
            0.3,
            mixed(
                (0, 1, glide(pitch("A5"), pitch("D5"), 0.8, 3)), (0.06, 0.6, glide(pitch("F5"), pitch("Bb4"), 0.7, 2))
            ),
        ),
        "curse": (
            0.34,
            mixed((0, 1, glide(pitch("A3"), pitch("D3"), 0.6, 1)), (0, 0.8, glide(pitch("Bb3"), pitch("E3"), 0.6))),
        ),
        "fire": (0.42, mixed((0, 1, rush(220, 900, 0.8, 0.4)), (0.28, 0.6, drum(75, 0.3)), (0.3, 0.4, crackle))),
        "frost": (0.3, mixed((0, 0.6, rush(1800, 4200, 0.4, 0.7)), (0.26, 1, splinters))),
        "bubble": (0.28, patter(lambda it: glide(220 + 200 * it, 520 + 400 * it, 0.07), 7, 0.5)),
        "rumble": (0.45, mixed((0, 1, rush(110, 220, 0.65, 0.35)), (0.08, 0.7, creak), (0.22, 0.8, drum(66, 0.35)))),
        "wings": (0.3, patter(lambda it: rush(600 + 700 * it, 400, 0.09, 0.35), 15, 0.65)),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, sound) in cues().items():
        numbers = [round(value) for value in normalised(in_a_room(sound), peak * 32767)]
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(numbers)}h", *numbers))


if __name__ == "__main__":
    main()
