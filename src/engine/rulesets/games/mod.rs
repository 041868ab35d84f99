//! The rulesets, one to a file.

mod amazons;
mod clobber;
mod col;
mod domineering;
mod hackenbush;
mod konane;
mod nim;
mod octal;
mod snort;
mod toads;
mod toppling;

pub use amazons::Amazons;
pub use clobber::Clobber;
pub use col::Col;
pub use domineering::Domineering;
pub use hackenbush::Hackenbush;
pub use konane::Konane;
pub use nim::Nim;
pub use octal::Octal;
pub use snort::Snort;
pub use toads::Toads;
pub use toppling::Toppling;
