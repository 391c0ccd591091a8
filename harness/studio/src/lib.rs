//! `studio`: one embedded page on loopback, to play puzzles, tune difficulty and read reports.
//!
//! Every scene and every number is made here. The page only lays them out.

mod api;
mod assets;
mod charts;
mod controls;
mod engines;
mod http;
mod probe;
mod report;
mod sections;

use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use tiny_http::Server;

use crate::output::Output;
use crate::{Exit, config};

/// Enough that a probe or a report does not hold up play.
const WORKERS: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1 to listen on; 0 takes any that is free
    #[arg(long, default_value_t = 7878)]
    port: u16,
    #[command(flatten)]
    config: config::Args,
}

pub fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let studio = api::Studio::new(args.config.load()?);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).with_context(|| {
        format!("cannot listen on port {}; choose another with `--port`", args.port)
    })?;
    // Connections inherit this. Without it, a reply's body waits 40 ms for its header's receipt.
    socket2::SockRef::from(&listener).set_tcp_nodelay(true)?;
    let url = format!("http://{}/", listener.local_addr()?);
    let server = Server::from_listener(listener, None).map_err(|cause| anyhow!(cause))?;
    match out.wants_json()? {
        true => out.json(&json!({ "url": url }))?,
        false => writeln!(out, "The studio is at {url} until you press Ctrl-C.")?,
    }
    out.flush()?;

    std::thread::scope(|scope| {
        for _ in 0..WORKERS {
            scope.spawn(|| server.incoming_requests().for_each(|it| http::answer(it, &studio)));
        }
    });
    Ok(Exit::Done)
}
