//! Plays through PulseAudio's protocol, which PipeWire also supports. It needs no system library.

use std::io::{self, BufReader};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use super::shared_mixer::{CLOSE_AFTER, SharedMixer, USUAL_RATE as RATE};
use crate::audio::mixer::Cue;

const SAMPLE_BYTES: u32 = 2;
const BYTES_PER_MILLISECOND: u32 = RATE / 1000 * SAMPLE_BYTES;
/// The delay that we ask of the server, from our write to the speaker.
const LATENCY_MILLISECONDS: u32 = 40;
/// The connection is dropped if the server does not answer for this long.
const TIMEOUT: Duration = Duration::from_secs(3);
/// Where a server that runs for the whole system listens.
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";

pub(super) fn play(mixer: &SharedMixer, cues: &Receiver<Cue>) -> Result<(), ProtocolError> {
    let mut server = Server::connect()?;
    let stream = server.open_stream()?;
    let mut wanted = stream.requested_bytes;
    let mut mixer = mixer.lock();
    mixer.set_rate(RATE);
    loop {
        while mixer.is_silent() {
            // The stream underruns, and the server waits for its last request to be met without sending another.
            let Ok(cue) = cues.recv_timeout(CLOSE_AFTER) else { return Ok(()) };
            mixer.start(cue);
        }
        while wanted == 0 {
            wanted = server.next_request()?;
        }
        cues.try_iter().for_each(|cue| mixer.start(cue));
        let samples = std::mem::take(&mut wanted).min(1000 * BYTES_PER_MILLISECOND) / SAMPLE_BYTES;
        let samples = (0..samples).map(|_| (mixer.next_sample() * f32::from(i16::MAX)) as i16);
        let bytes: Vec<u8> = samples.flat_map(i16::to_le_bytes).collect();
        protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
    }
}

/// The sockets to try, as PulseAudio's own library finds them. The `pulseaudio` crate's function misses several.
///
/// `PULSE_SERVER` is a list of addresses, each of which may start with a machine's name in braces. If it is set, no
/// other server is tried. Servers on the network are not supported.
fn socket_paths(variable: impl Fn(&str) -> Option<String>) -> Vec<PathBuf> {
    if let Some(servers) = variable("PULSE_SERVER") {
        let addresses =
            servers.split_whitespace().map(|server| server.split_once('}').map_or(server, |split| split.1));
        let paths = addresses.filter_map(|address| {
            address.strip_prefix("unix:").or(address.starts_with('/').then_some(address))
        });
        return paths.map(PathBuf::from).collect();
    }
    let own = variable("PULSE_RUNTIME_PATH").map(|folder| PathBuf::from(folder).join("native"));
    let own = own.or_else(|| Some(PathBuf::from(variable("XDG_RUNTIME_DIR")?).join("pulse/native")));
    own.into_iter().chain([PathBuf::from(SYSTEM_SOCKET)]).collect()
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, ProtocolError> {
        let paths = socket_paths(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        let socket = paths.iter().find_map(|path| UnixStream::connect(path).ok());
        let socket = socket.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        // A server of the same user asks for no cookie, but PulseAudio insists on its length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let hello = protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        server.version = server.ask::<protocol::AuthReply>(Command::Auth(hello))?.version.min(server.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Glotona");
        props.set(Prop::ApplicationIconName, c"glotona");
        server.ask::<protocol::SetClientNameReply>(Command::SetClientName(props))?;
        Ok(server)
    }

    fn open_stream(&mut self) -> Result<protocol::CreatePlaybackStreamReply, ProtocolError> {
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Game sound");
        props.set(Prop::MediaRole, c"game");
        self.ask(Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_MILLISECONDS * BYTES_PER_MILLISECOND,
                // This is less than the shortest sound, which would otherwise wait for the next one.
                pre_buffering: 10 * BYTES_PER_MILLISECOND,
                minimum_request_length: 10 * BYTES_PER_MILLISECOND,
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            ..Default::default()
        }))
    }

    fn ask<R: CommandReply>(&mut self, command: Command) -> Result<R, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits for a message, and returns how many bytes of sound it asks for.
    fn next_request(&mut self) -> Result<u32, ProtocolError> {
        // The message is read whole, so that one that the crate knows only in part cannot put us out of step.
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut message = Vec::new();
        io::copy(&mut io::Read::take(&mut self.socket, length.into()), &mut message)?;
        match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
            Ok((_, Command::Request(request))) => Ok(request.length),
            Ok((_, Command::PlaybackStreamKilled(_))) => {
                Err(io::Error::from(io::ErrorKind::BrokenPipe).into())
            }
            _ => Ok(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_socket_is_found_wherever_pulseaudio_would_look() {
        let cases: [(&str, &str, &[&str]); 5] = [
            ("PULSE_SERVER", "unix:/a", &["/a"]),
            ("PULSE_SERVER", "/a", &["/a"]),
            ("PULSE_SERVER", "{1f2e}unix:/a tcp:example.invalid /b", &["/a", "/b"]),
            ("PULSE_RUNTIME_PATH", "/a", &["/a/native", SYSTEM_SOCKET]),
            ("XDG_RUNTIME_DIR", "/a", &["/a/pulse/native", SYSTEM_SOCKET]),
        ];
        for (set, value, expected) in cases {
            let paths = socket_paths(|name| (name == set).then(|| value.to_owned()));
            assert_eq!(paths, expected.iter().map(PathBuf::from).collect::<Vec<_>>(), "{set}={value}");
        }
    }
}
