from types import SimpleNamespace

import pytest
from panda3d.core import AudioSound

from game.scene import sound as sound_module


class Speakers:
    """Behaves as OpenAL does: a manager stays with the device that it opened, and stops all sound once that is gone."""

    def __init__(self, monkeypatch):
        self.device, self.plugged, self.now = "headphones", {"headphones", "speakers"}, 0.0
        self.heard, self.opened, self.open = [], 0, 0
        monkeypatch.setattr(sound_module.engine, "open_audio", self._manager)
        monkeypatch.setattr(sound_module, "time", SimpleNamespace(perf_counter=lambda: self.now))
        self._sound = sound_module.Sound()
        self._sound.volume = 0.5

    def play(self, after):
        self.now += after
        self._sound.play("hit")

    def _manager(self):
        assert not self.open, "Panda3D shares one device among the managers that are open"
        device, self.opened, self.open = self.device, self.opened + 1, True
        cue = SimpleNamespace(
            set_volume=lambda volume: None,
            play=lambda: device in self.plugged and self.heard.append(device),
            status=lambda: AudioSound.PLAYING if device in self.plugged else AudioSound.READY,
        )
        return SimpleNamespace(
            get_sound=lambda path: cue, update=lambda: None, shutdown=lambda: setattr(self, "open", False)
        )


@pytest.fixture
def speakers(monkeypatch):
    return Speakers(monkeypatch)


def test_the_first_cue_after_unplugging_is_heard_on_the_other_device(speakers):
    speakers.play(0)
    speakers.play(10)
    speakers.device, speakers.plugged = "speakers", {"speakers"}
    speakers.play(1)
    assert (speakers.heard, speakers.opened) == (["headphones", "headphones", "speakers"], 2)


def test_with_no_device_one_is_looked_for_only_now_and_then(speakers):
    speakers.device = None
    for _ in range(10):
        speakers.play(0.5)
    assert (speakers.heard, speakers.opened) == ([], 2)
    speakers.device = "speakers"
    speakers.play(3)
    assert speakers.heard == ["speakers"]


def test_after_a_long_silence_the_device_that_the_system_prefers_is_taken(speakers):
    speakers.play(0)
    speakers.device = "speakers"
    speakers.play(60)
    assert speakers.heard == ["headphones", "speakers"]
