//! The binary, run in a sealed room. One test program, so that it links once.

mod arena;
mod calibrate;
mod completions;
mod courses;
mod generating;
mod manual;
mod mcp;
mod measuring;
mod models;
mod releases;
mod reports;
mod resuming;
mod robustness;
mod room;
mod routing;
mod running;
mod skills;
mod training;
mod understudy;
