mod bounds;
mod brute_force;
pub mod naive;
mod random_tables;
mod weights;
