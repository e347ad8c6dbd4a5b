use super::*;

const RATE: u32 = 48_000;

fn heard(coins: u32, soft: bool, ending: Option<Ending>) -> Vec<f32> {
    Sound { coins, soft, ending }.samples(RATE, 1.0)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, it| it.abs().max(most))
}

/// How often the loudness leaps, taken every 10 ms.
fn onsets(samples: &[f32]) -> usize {
    let peaks = samples.chunks(RATE as usize / 100).map(peak);
    let loudness: Vec<_> = [0.0].into_iter().chain(peaks).collect();
    let leaps: Vec<_> = loudness.windows(2).map(|it| it[1] > 1.3 * it[0]).collect();
    leaps.chunk_by(|a, b| a == b).filter(|run| run[0]).count()
}

/// The pitch in hertz, roughly, of the first 40 ms.
fn pitch(samples: &[f32]) -> usize {
    samples[..RATE as usize / 25].windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0).count() * 25
}

#[test]
fn each_coin_clinks_up_to_twelve() {
    for soft in [false, true] {
        for coins in (1..=14).chain([198]) {
            assert_eq!(onsets(&heard(coins, soft, None)), coins.min(12) as usize, "{coins}");
        }
    }
}

#[test]
fn the_machine_is_softer_and_lower() {
    let [yours, machines] = [false, true].map(|soft| heard(3, soft, None));
    assert!(peak(&machines) < 0.6 * peak(&yours));
    assert!(pitch(&machines) < pitch(&yours) * 4 / 5);
}

#[test]
fn a_phrase_follows_the_last_clink_and_rises_only_for_a_win() {
    let clinks = heard(12, false, None);
    for (ending, notes, rises) in
        [(Ending::Win, 3, true), (Ending::Par, 5, true), (Ending::Loss, 3, false)]
    {
        let whole = heard(12, false, Some(ending));
        let begins = whole.iter().zip(&clinks).position(|(a, b)| a != b).unwrap();
        assert_eq!(onsets(&whole[..begins]), 12);
        assert_eq!(onsets(&whole[begins..]), notes, "{ending:?}");
        let close = &whole[whole.len() - RATE as usize / 4..];
        assert_eq!(pitch(close) > pitch(&whole[begins..]), rises, "{ending:?}");
    }
}

#[test]
fn every_sound_is_short_leaves_headroom_and_starts_and_ends_in_silence() {
    for rate in [16_000, 44_100, 96_000] {
        for ending in [None, Some(Ending::Win), Some(Ending::Par), Some(Ending::Loss)] {
            for (coins, soft) in [(1, false), (2, true), (7, false), (12, false)] {
                let sound = Sound { coins, soft, ending };
                let samples = sound.samples(rate, 1.0);
                assert!((0.1..0.5).contains(&peak(&samples)), "{sound:?}");
                assert!(samples.len() < rate as usize * 5 / 2, "{sound:?}");
                assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0));
                assert!(peak(&samples[samples.len() - rate as usize / 100..]) < 0.001);
            }
        }
    }
}

#[test]
fn the_gain_scales_the_sound() {
    let [full, quarter] = [1.0, 0.25].map(|gain| peak(&Sound::ONE_COIN.samples(RATE, gain)));
    assert_eq!(full, 4.0 * quarter);
}
