from game.scene.quality import Quality


class Lighting:
    look = None

    def use_quality(self, full):
        self.look = "full" if full else "low"


def looks_after(chosen, frames, slow=False):
    lighting = Lighting()
    quality = Quality(lighting, slow)
    quality.choose(chosen)
    changes = sum(map(quality.after_drawing, frames))
    return lighting.look, changes


def test_automatic_quality_steps_down_once_on_a_slow_card_and_stays_down():
    assert looks_after("auto", [0.08] * 14) == ("full", 0)
    assert looks_after("auto", [0.08] * 15 + [0.01] * 100) == ("low", 1)


def test_a_few_long_frames_or_a_30_hz_display_are_no_slow_card():
    assert looks_after("auto", ([2.0] + [0.016] * 2) * 30) == ("full", 0)
    assert looks_after("auto", [1 / 30] * 100) == ("full", 0)


def test_a_software_renderer_starts_low():
    assert looks_after("auto", [0.001] * 30, slow=True) == ("low", 0)


def test_a_chosen_quality_holds_however_slow_it_is():
    assert looks_after("full", [0.5] * 100, slow=True) == ("full", 0)
