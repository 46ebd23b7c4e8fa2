//! Loading Tiled and LDtk files, and turning outlines into boxes.

mod outline;
