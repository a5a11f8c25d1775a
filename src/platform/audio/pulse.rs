//! Speaks PulseAudio's protocol, which PipeWire speaks too. It needs no system library.

use std::io::{self, BufReader};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, Prop, Props, ProtocolError};

use super::mixer::Mixer;
use super::{Cue, LINGER};

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = 2;
const BYTES_A_MILLISECOND: u32 = RATE / 1000 * SAMPLE_BYTES;
/// What we ask of the server, from our write to the speaker.
const LATENCY_MILLISECONDS: u32 = 40;
/// A server that says nothing for this long is given up on.
const PATIENCE: Duration = Duration::from_secs(3);

pub(super) fn play(first: Cue, cues: &Receiver<Cue>) -> Result<(), ProtocolError> {
    let mut server = Server::connect()?;
    let stream = server.open_stream()?;
    let mut wanted = stream.requested_bytes;
    let mut mixer = Mixer::new(RATE);
    mixer.start(first);
    loop {
        if mixer.is_silent() {
            // The stream runs dry, and the server waits for us without asking again.
            let Ok(cue) = cues.recv_timeout(LINGER) else { return Ok(()) };
            mixer.start(cue);
        }
        while wanted == 0 {
            wanted = server.next_request()?;
        }
        cues.try_iter().for_each(|cue| mixer.start(cue));
        let samples = std::mem::take(&mut wanted).min(1000 * BYTES_A_MILLISECOND) / SAMPLE_BYTES;
        let samples = (0..samples).map(|_| (mixer.next_sample() * f32::from(i16::MAX)) as i16);
        let bytes: Vec<u8> = samples.flat_map(i16::to_le_bytes).collect();
        protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, ProtocolError> {
        let path = pulseaudio::socket_path_from_env().ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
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
        props.set(Prop::MediaName, c"Effects");
        props.set(Prop::MediaRole, c"game");
        self.ask(Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_MILLISECONDS * BYTES_A_MILLISECOND,
                // Less than the shortest sound, which would otherwise wait for the next.
                pre_buffering: 10 * BYTES_A_MILLISECOND,
                minimum_request_length: 10 * BYTES_A_MILLISECOND,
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
        // Read whole, so that a message that the crate knows only in part can't put us out of step.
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
