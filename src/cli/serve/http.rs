//! As much HTTP as a preview needs: one request on each connection.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::site::output::Opened;

const LONGEST_HEAD: usize = 64 << 10;
/// Browsers open connections that they never use.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Request {
    stream: TcpStream,
    pub method: String,
    /// Still percent-encoded, and without the query.
    pub path: String,
    host: String,
}

impl Request {
    pub fn read(mut stream: TcpStream) -> io::Result<Self> {
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let (mut head, mut length) = (vec![0; LONGEST_HEAD], 0);
        loop {
            match stream.read(&mut head[length..])? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                more => length += more,
            }
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut request = httparse::Request::new(&mut headers);
            if request.parse(&head[..length]).map_err(io::Error::other)?.is_complete() {
                let host = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("host"));
                return Ok(Self {
                    method: request.method.unwrap_or_default().to_owned(),
                    path: request.path.and_then(|target| target.split('?').next()).unwrap_or_default().to_owned(),
                    host: host.map(|host| String::from_utf8_lossy(host.value).to_lowercase()).unwrap_or_default(),
                    stream,
                });
            }
        }
    }

    /// Another site can point its own name at the loopback address, but the browser then sends that name. The port
    /// may be any, as it differs at the far end of a tunnel.
    pub fn is_for_this_machine(&self) -> bool {
        let port = self.host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        matches!(port.map_or(self.host.as_str(), |(name, _)| name), "localhost" | "127.0.0.1" | "[::1]")
    }

    pub fn send(mut self, status: &str, kind: &str, body: Opened<'_>) -> io::Result<()> {
        let length = match &body {
            Opened::Bytes(bytes) => bytes.len() as u64,
            Opened::File(file) => file.metadata()?.len(),
        };
        self.begin(status, &format!("Content-Type: {kind}\r\nContent-Length: {length}"))?;
        match body {
            _ if self.method == "HEAD" => Ok(()),
            Opened::Bytes(bytes) => self.stream.write_all(&bytes),
            Opened::File(file) => io::copy(&mut file.take(length), &mut self.stream).map(drop),
        }
    }

    pub fn refuse(self, status: &str) -> io::Result<()> {
        self.send(status, "text/plain", Opened::Bytes(status.as_bytes().into()))
    }

    pub fn redirect(mut self, location: &str) -> io::Result<()> {
        self.begin("302 Found", &format!("Location: {location}\r\nContent-Length: 0"))
    }

    /// Starts a stream of server-sent events.
    pub fn events(mut self) -> io::Result<TcpStream> {
        self.begin("200 OK", "Content-Type: text/event-stream")?;
        Ok(self.stream)
    }

    fn begin(&mut self, status: &str, headers: &str) -> io::Result<()> {
        let always = "Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\nConnection: close";
        self.stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n{always}\r\n\r\n").as_bytes())
    }
}
