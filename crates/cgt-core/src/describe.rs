//! Optional traits that show positions and moves to people.
