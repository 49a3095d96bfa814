//! A web server for trying the site on this machine, or on a phone beside it.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

/// Serves the files in `folder` until the program is stopped.
pub fn folder(folder: &Path, port: u16, is_shared: bool) -> Result<()> {
    let host = if is_shared { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let server = Server::http((host, port))
        .map_err(|error| anyhow!("cannot use port {port} ({error}); choose one with --port"))?;
    let port = server.server_addr().to_ip().map_or(port, |address| address.port());
    println!("Play at http://{}:{port}/ (Ctrl-C stops)", Ipv4Addr::LOCALHOST);
    if is_shared {
        let own = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
        for address in own.filter(|it| it.is_ipv4() && !it.is_loopback()) {
            println!("On a phone in the same network, open http://{address}:{port}/");
        }
    }
    for request in server.incoming_requests() {
        let missing = || Response::from_string("Not found").with_status_code(404).boxed();
        let response = file_response(folder, request.url()).unwrap_or_else(missing);
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn file_response(folder: &Path, url: &str) -> Option<ResponseBox> {
    let name = file_name(url)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "ttf" => "font/ttf",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        _ => return None,
    };
    let response = Response::from_file(File::open(folder.join(name)).ok()?);
    Some(response.with_header(Header::from_bytes("Content-Type", kind).ok()?).boxed())
}

/// A name that could lead out of the folder is never served.
fn file_name(url: &str) -> Option<&str> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    let is_plain = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric())
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
    };
    name.split('/').all(is_plain).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn only_files_of_the_folder_itself_are_named() {
        assert_eq!(file_name("/?from=class"), Some("index.html"));
        assert_eq!(file_name("/app-1/work_bg.wasm"), Some("app-1/work_bg.wasm"));
        assert_eq!([file_name("/../page.html"), file_name("//page.html")], [None, None]);
    }
}
