//! The article in the browser. The site builder prints [`figure::still`] into each page; [`start`] brings it to life.

mod article;
mod canvas;
pub mod figure;
mod pace;
mod reactive;
mod tag;
mod watch;
pub mod words;
pub mod workshop;

pub use article::start;
