//! PulseAudio or PipeWire, through its local socket. Each sound has a thread and a connection of
//! its own, and the server mixes them.
//!
//! The crate's `Client` has no time limits, so a server that hangs would keep it for good.

use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use crate::sound::Sound;

const RATE: u32 = 48_000;
/// 60 ms of samples. Left to itself, a server buffers two seconds.
const LATENCY_BYTES: u32 = RATE * 60 / 1000 * size_of::<f32>() as u32;
/// How long the server may say nothing. It is longer than any sound.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_AT_ONCE: usize = 6;

pub(crate) struct Speaker {
    playing: Vec<JoinHandle<()>>,
}

impl Speaker {
    pub(crate) fn new() -> Self {
        Self { playing: Vec::new() }
    }

    pub(crate) fn play(&mut self, sound: Sound, gain: f32) {
        self.playing.retain(|thread| !thread.is_finished());
        if self.playing.len() < MOST_AT_ONCE {
            let play = move || {
                if let Some(socket) = pulseaudio::socket_path_from_env() {
                    play_through(&socket, &sound.samples(RATE, gain)).ok();
                }
            };
            self.playing.extend(thread::Builder::new().name("sound".into()).spawn(play));
        }
    }
}

/// Returns once the samples have been heard.
fn play_through(socket: &Path, samples: &[f32]) -> Result<(), ProtocolError> {
    let mut server = Server::connect(socket)?;
    let stream = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props: named(Prop::MediaName),
        ..Default::default()
    };
    let CreatePlaybackStreamReply { channel, .. } =
        server.ask(&Command::CreatePlaybackStream(stream))?;
    let bytes: Vec<_> = samples.iter().flat_map(|it| it.to_le_bytes()).collect();
    protocol::write_memblock(server.socket.get_mut(), channel, &bytes, 0)?;
    server.send(&Command::DrainPlaybackStream(channel))?;
    // Until it replies, the server reports its progress.
    while protocol::read_command_message(&mut server.socket, server.version)?.1 != Command::Reply {}
    Ok(())
}

/// For the desktop's mixer to show.
fn named(prop: Prop) -> Props {
    let mut props = Props::new();
    props.set(prop, c"Hoard");
    props
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect(path: &Path) -> Result<Self, ProtocolError> {
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        // A server admits its own user without a cookie, but only if the message says who sent it.
        #[cfg(target_os = "linux")]
        rustix::net::sockopt::set_socket_passcred(&socket, true).map_err(std::io::Error::from)?;
        let version = protocol::MAX_VERSION;
        let mut server = Self { socket: BufReader::new(socket), version };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|it| std::fs::read(it).ok());
        // Even a cookie that is not needed must have the right length.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        server.version = version.min(server.ask::<AuthReply>(&Command::Auth(auth))?.version);
        server.ask::<SetClientNameReply>(&Command::SetClientName(named(Prop::ApplicationName)))?;
        Ok(server)
    }

    /// One command is sent at a time, so none needs a number of its own.
    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
    }

    fn ask<R: CommandReply>(&mut self, command: &Command) -> Result<R, ProtocolError> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::net::UnixListener;
    use std::time::Instant;

    use super::*;

    #[test]
    fn a_server_that_never_answers_is_given_up() {
        let folder = tempfile::tempdir().unwrap();
        let socket = folder.path().join("native");
        let _server = UnixListener::bind(&socket).unwrap();
        let began = Instant::now();
        assert!(play_through(&socket, &[0.0]).is_err());
        assert!((PATIENCE / 2..PATIENCE * 5).contains(&began.elapsed()));
    }
}
