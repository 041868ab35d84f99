mod large;
mod malformed;
mod plain;
mod positions;
