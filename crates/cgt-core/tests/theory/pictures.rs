//! Pictures: their labels are exact, escaped, apart from each other and inside the frame.

use cgt_core::picture::{NodeLabel, Plot, Rgb, Scene, Style, Tree};
use cgt_core::{Draw, Game, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use svg::parser::Event;

use crate::sample::{config, form, forms, game, games};

/// Checks the boxes that the labels take in a 12-pixel font of the usual fixed width.
fn assert_labels_are_clear(picture: &str) {
    let (mut frame, mut place) = ((0.0, 0.0), (0.0, 0.0, 0.0));
    let mut boxes: Vec<[f64; 4]> = Vec::new();
    for event in svg::read(picture).unwrap() {
        match event {
            Event::Tag(name, _, attributes) if !attributes.is_empty() => {
                let number = |key: &str| attributes[key].parse::<f64>().unwrap();
                if name == "svg" {
                    frame = (number("width"), number("height"));
                } else if name == "text" {
                    let anchor = ["start", "middle", "end"]
                        .iter()
                        .position(|a| *attributes["text-anchor"] == **a);
                    place = (number("x"), number("y"), anchor.unwrap() as f64 / 2.0);
                }
            }
            Event::Text(text) => {
                let width =
                    7.23 * text.replace("&lt;", "<").replace("&gt;", ">").chars().count() as f64;
                let left = place.0 - place.2 * width;
                let own = [left, place.1 - 10.0, left + width, place.1 + 3.0];
                assert!(
                    own[0] >= 0.0 && own[1] >= 0.0 && own[2] <= frame.0 && own[3] <= frame.1,
                    "{text}"
                );
                let is_apart = |b: &[f64; 4]| {
                    b[2] <= own[0] || own[2] <= b[0] || b[3] <= own[1] || own[3] <= b[1]
                };
                assert!(boxes.iter().all(is_apart), "{text} overlaps another label");
                boxes.push(own);
            }
            Event::Error(error) => panic!("{error}"),
            _ => {}
        }
    }
    assert!(!boxes.is_empty());
}

fn plot(games: &[Game]) -> Plot {
    games.iter().fold(Plot::new(), |plot, g| plot.with(g.to_string(), g.thermograph()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..config() })]

    #[test]
    fn the_labels_of_a_plot_are_clear(games in vec(games(), 0..7)) {
        assert_labels_are_clear(&plot(&games).to_svg());
    }

    #[test]
    fn the_labels_of_a_tree_are_clear(g in forms(4)) {
        let builder = Tree::builder().label(NodeLabel::Value).caption(g.to_string());
        assert_labels_are_clear(&builder.build(&g, &mut Solver::new()).unwrap().to_svg());
    }
}

#[test]
fn numbers_past_the_range_of_floats_are_drawn() {
    let huge = format!("1{}", "0".repeat(400));
    for text in [format!("{huge} +- 1"), format!("+-{huge}")] {
        let picture = plot(&[game(&text)]).to_svg();
        assert!(!picture.contains("NaN") && !picture.contains("inf"));
        assert_labels_are_clear(&picture);
    }
}

#[test]
fn text_stays_text() {
    let text = "</text><b>&\"\n\0 \\input{x} $%";
    let tree = Tree::builder().caption(text).build(&Game::STAR, &mut Solver::new()).unwrap();
    for picture in [tree.to_svg(), Plot::new().with(text, Game::UP.thermograph()).to_svg()] {
        assert!(picture.contains("&lt;/text&gt;&lt;b&gt;&amp;") && !picture.contains('\0'));
    }
    assert!(tree.to_tikz().contains(r"$\backslash$input\{x\} $\mathdollar$\%"));
    assert!(tree.to_dot().contains(r#"&amp;\" ? \\input{x}"#));
}

#[test]
fn a_tree_shows_each_move_and_outcome() {
    let dot = Tree::of(&form("{*|-1}")).unwrap().to_dot();
    for line in [
        "0 [label=\"R\"]",
        "1 [label=\"N\"]",
        "0 -> 1 [label=L",
        "0 -> 2 [label=R",
        "5 [label=\"P\"]",
    ] {
        assert!(dot.contains(line), "{line} is not in {dot}");
    }
    assert!(!dot.contains("6 [") && !dot.contains("Cut"));
}

#[test]
fn a_large_tree_is_cut_visibly() {
    let tree = Tree::of(&Game::nimber(4_000_000_000u32)).unwrap();
    for picture in [tree.to_svg(), tree.to_tikz(), tree.to_dot()] {
        assert!(picture.contains("Cut at 64 nodes"));
    }
    assert!(Tree::builder().max_nodes(0).build(&Game::UP, &mut Solver::new()).is_err());
}

#[test]
fn every_shape_is_written_in_both_formats() {
    let (mut scene, line) = (Scene::new(), Style::stroke(Rgb::BLUE, 2.0));
    scene.path([(0.0, 0.0), (4.0, 8.0)], line.dashed(4.0, 8.0));
    scene.curve([(0.0, 0.0), (4.0, 0.0), (8.0, 4.0), (8.0, 8.0)], line);
    scene.rectangle((8.0, 4.0), (0.0, 0.0), Style::fill(Rgb::RED));
    scene.squares([(0.0, 0.0), (4.0, 4.0)], 4.0, line);
    scene.circle((4.0, 4.0), 4.0, line.filled(Rgb::WHITE));
    // The margin is 12 pixels, and a pixel is 3/4 of a point.
    for (svg, tikz) in [
        (r#"points="12,12 16,20""#, "on 3pt off 6pt] (9pt,-9pt) -- (12pt,-15pt);"),
        ("M12,12 C16,12 20,16 20,20", ".. controls (12pt,-9pt) and (15pt,-12pt) .. (15pt,-15pt);"),
        ("M12,12h8v4h-8z", "blue,0}] (9pt,-9pt) rectangle +(6pt,-3pt);"),
        ("M12,12h4v4h-4zM16,16h4v4h-4z", "(12pt,-12pt) rectangle +(3pt,-3pt)"),
        (r##"cx="16" cy="16" fill="#ffffff" r="4""##, "(12pt,-12pt) circle[radius=3pt];"),
    ] {
        assert!(scene.to_svg().contains(svg), "{svg} is not in {}", scene.to_svg());
        assert!(scene.to_tikz().contains(tikz), "{tikz} is not in {}", scene.to_tikz());
    }
}

#[test]
fn the_width_of_a_label_counts_columns() {
    let columns = |text| (Scene::text_width(text) / Scene::text_width("x")).round();
    assert_eq!(["↑∗", "囲碁", "e\u{301}"].map(columns), [2.0, 4.0, 1.0]);
}

#[test]
fn the_default_scene_is_the_text_picture() {
    struct Coins;
    impl Draw for Coins {
        fn to_text(&self) -> String {
            "H   T\n  <".into()
        }
    }
    assert_labels_are_clear(&Coins.to_svg());
    assert_eq!(Coins.to_svg().matches("<text").count(), 3);
    assert!(Coins.to_tikz().contains("at (31.32pt,-18.15pt) {\\texttt{T}}"), "{}", Coins.to_tikz());
}

/// The sizes across and up of the first slanting piece of a wall.
fn first_slope(plot: &Plot) -> (f64, f64) {
    let picture = plot.to_svg();
    let wall = picture.lines().find(|line| line.contains(r#"stroke-width="2""#)).unwrap();
    let points = wall.split("points=\"").nth(1).unwrap().split('"').next().unwrap();
    let at: Vec<f64> = points.split([' ', ',']).map(|x| x.parse().unwrap()).collect();
    ((at[2] - at[0]).abs(), (at[3] - at[1]).abs())
}

#[test]
fn walls_slope_at_45_degrees_unless_stretched() {
    for games in [&["+-3"][..], &["{9|1}", "{-20|-21}"], &["{9|0||0}"]] {
        let plot = plot(&Vec::from_iter(games.iter().map(|text| game(text))));
        let slopes = [first_slope(&plot), first_slope(&plot.stretched())];
        let is_even = slopes.map(|(across, up)| across == 0.0 || (across - up).abs() < 0.05);
        assert!(is_even[0] && (slopes[1].0 == 0.0 || !is_even[1]), "{games:?}: {slopes:?}");
    }
}

#[test]
fn positions_stand_at_the_nodes_of_a_tree() {
    let builder = Tree::builder().positions(true).label(NodeLabel::Value);
    let tree = builder.build(&form("{*,0|1}"), &mut Solver::new()).unwrap();
    assert!(tree.to_dot().contains(r#"|1}\n1/2"]"#), "{}", tree.to_dot());
    assert!(tree.to_svg().contains(r#"font-size="6""#));
    assert!(tree.to_tikz().contains(r"{$\frac{1}{2}$}"));
}
