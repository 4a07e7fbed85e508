from ratna_models.core.clock import PlayClock


def test_counts_only_while_running():
    now = [0.0]
    clock = PlayClock(lambda: now[0])
    clock.set(500)
    for action, seconds in ((clock.stop, 10), (clock.start, 2), (clock.start, 1), (clock.stop, 60)):
        action()
        now[0] += seconds
    assert clock.elapsed_ms == 3500


def test_setting_a_running_clock_forgets_the_lap():
    now = [0.0]
    clock = PlayClock(lambda: now[0])
    clock.start()
    now[0] = 9
    clock.set(0)
    now[0] = 10
    assert clock.elapsed_ms == 1000
