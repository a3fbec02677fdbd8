use super::Cell;
pub(in crate::boards) type Wall = (Cell, Cell);
