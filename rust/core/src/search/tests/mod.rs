mod bounds;
mod brute_force;
pub mod naive;
mod pruning;
mod weights;
