mod bounds;
mod brute_force;
pub mod naive;
mod weights;
