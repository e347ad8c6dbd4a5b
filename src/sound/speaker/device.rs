//! The default output of Windows or macOS. Each sound is a stream, and the system mixes them.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::sound::Sound;

/// A sound that has waited this long no longer belongs to its move.
const TOO_LATE: Duration = Duration::from_secs(1);
/// For the device to play what it has been given. A wireless one is this far behind.
const LINGER: Duration = Duration::from_millis(500);

struct Request {
    sound: Sound,
    gain: f32,
    made: Instant,
}

pub(crate) struct Speaker {
    /// To one thread, which begins at the first sound. It sleeps between sounds and does not end,
    /// since on Windows cpal keeps COM objects from the first thread that calls it.
    requests: Option<SyncSender<Request>>,
}

impl Speaker {
    pub(crate) fn new() -> Self {
        Self { requests: None }
    }

    pub(crate) fn play(&mut self, sound: Sound, gain: f32) {
        if self.requests.is_none() {
            let (sender, receiver) = mpsc::sync_channel(4);
            let thread = thread::Builder::new().name("sound".into()).spawn(|| serve(receiver));
            self.requests = thread.ok().map(|_| sender);
        }
        if let Some(requests) = &self.requests {
            requests.try_send(Request { sound, gain, made: Instant::now() }).ok();
        }
    }
}

fn serve(requests: Receiver<Request>) {
    let mut playing: Vec<(cpal::Stream, Instant)> = Vec::new();
    loop {
        playing.retain(|&(_, end)| Instant::now() < end);
        let request = match playing.iter().map(|&(_, end)| end).min() {
            Some(end) => requests.recv_timeout(end.saturating_duration_since(Instant::now())),
            None => requests.recv().map_err(Into::into),
        };
        match request {
            Ok(request) if request.made.elapsed() < TOO_LATE => playing.extend(start(&request)),
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
            _ => {}
        }
    }
}

/// Returns the stream, and the time at which to close it.
fn start(request: &Request) -> Option<(cpal::Stream, Instant)> {
    let device = cpal::default_host().default_output_device()?;
    // At any other rate, macOS would change the device's own for every program.
    let config = device.default_output_config().ok()?.config();
    let samples = request.sound.samples(config.sample_rate, request.gain);
    let length = Duration::from_secs(samples.len() as u64).checked_div(config.sample_rate)?;
    let (mut samples, channels) = (samples.into_iter(), usize::from(config.channels).max(1));
    let fill = move |output: &mut [f32], _: &_| {
        for frame in output.chunks_mut(channels) {
            // Only the front pair, where there are more.
            let (front, rest) = frame.split_at_mut(frame.len().min(2));
            front.fill(samples.next().unwrap_or(0.0));
            rest.fill(0.0);
        }
    };
    let stream = device.build_output_stream(config, fill, drop, Some(TOO_LATE)).ok()?;
    stream.play().ok()?;
    Some((stream, Instant::now() + length + LINGER))
}
