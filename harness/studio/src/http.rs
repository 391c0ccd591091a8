//! Who may ask the studio, and how its answers travel.

use std::io::Read;

use serde_json::json;
use tiny_http::{Header, Method, Request, Response};

use super::api::{Api, Content, MAX_BODY_BYTES};
use super::assets;

const HEADERS: [(&str, &str); 5] = [
    (
        "Content-Security-Policy",
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cache-Control", "no-store"),
];

/// A status, and its cause.
type HttpError = (u16, String);

pub fn answer(mut request: Request, api: &Api) {
    let (status, Content { media_type, text }) = match serve(&mut request, api) {
        Ok(content) => (200, content),
        Err((status, cause)) => (status, Content::from(json!({ "error": cause }))),
    };
    let response = HEADERS
        .into_iter()
        .chain([("Content-Type", media_type)])
        .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
        .fold(Response::from_data(text).with_status_code(status), Response::with_header);
    if let Err(cause) = request.respond(response) {
        tracing::debug!(%cause, "a page left before its answer");
    }
}

fn serve(request: &mut Request, api: &Api) -> Result<Content, HttpError> {
    if !is_own_page(header(request, "Host"), header(request, "Origin")) {
        return Err((403, "the studio answers only its own page, on this machine".into()));
    }
    let path = request.url().split('?').next().unwrap_or_default().to_owned();
    let found = match request.method() {
        Method::Get | Method::Head => assets::find(&path).map(Ok).or_else(|| api.get(&path)),
        Method::Post => api.post(&path, &body(request)?),
        _ => return Err((405, "the studio takes GET and POST".into())),
    };
    found.ok_or((404, "there is nothing here".into()))?.map_err(|cause| (400, format!("{cause:#}")))
}

fn header<'a>(request: &'a Request, name: &'static str) -> Option<&'a str> {
    request.headers().iter().find(|it| it.field.equiv(name)).map(|it| it.value.as_str())
}

/// Another site can point its own name at loopback, or post to it from its own page. The first
/// shows in `Host`, and the second in `Origin`. The port is free, since a tunnel may change it.
fn is_own_page(host: Option<&str>, origin: Option<&str>) -> bool {
    let Some(host) = host else { return false };
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && port.parse::<u16>().is_ok()
        && origin.is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

fn body(request: &mut Request) -> Result<Vec<u8>, HttpError> {
    let mut bytes = Vec::new();
    let declared = request.body_length().unwrap_or(0);
    if declared <= MAX_BODY_BYTES {
        let mut reader = request.as_reader().take(MAX_BODY_BYTES as u64 + 1);
        reader.read_to_end(&mut bytes).map_err(|cause| (400, cause.to_string()))?;
    }
    match declared.max(bytes.len()) {
        ..=MAX_BODY_BYTES => Ok(bytes),
        _ => Err((413, format!("the studio takes at most {} MiB", MAX_BODY_BYTES >> 20))),
    }
}
