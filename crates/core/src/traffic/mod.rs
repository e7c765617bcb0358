//! Who goes first where two cannot pass.
//!
//! Narrow places are found from the walls, as gates from one wall to another. An agent claims the gates that its
//! route is about to cross, and one that would cross a claimed gate the other way waits, clear of the exit.

mod claim;
mod gates;
mod passages;
mod reservation;
mod waiting;

pub(crate) use claim::{Claim, Tracer, too_narrow};
pub(crate) use gates::Gates;
pub use passages::Passage;
pub use reservation::{PassageState, PassageStatus};
pub(crate) use reservation::{Request, Verdict, decide};
pub(crate) use waiting::{Lane, Refuge};
