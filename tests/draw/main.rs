//! Rays, draw order, picking, shadows and debug draw, by literal cases and against models made of pixels.

mod bands;
mod debug_draw;
mod extremes;
mod layered;
mod occluders;
mod pick;
mod ray;
mod scene;
mod shadow;
mod sort;
