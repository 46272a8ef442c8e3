mod bounds;
mod brute_force;
pub mod naive;
mod other_rules;
mod random_tables;
mod weights;
