mod known;
mod laws;
mod naive;
