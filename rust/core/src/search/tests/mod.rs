mod bounds;
mod brute_force;
mod naive;
mod weights;
