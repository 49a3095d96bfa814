use hedgerow_make::{Cut, Format, Options, Product, Size};
use hedgerow_maze::Recipe;

use crate::rig::Rig;

fn making(recipe: Recipe, what: &str) -> Rig {
    let mut rig = Rig::playing(recipe);
    rig.click("Print");
    rig.click(what);
    rig
}

fn save(rig: &mut Rig, label: &str) -> Option<(String, Vec<u8>)> {
    rig.click(label);
    rig.machine.borrow_mut().saved.pop()
}

#[test]
fn the_choices_reach_the_file_and_are_kept() {
    let recipe = Recipe::default().with_size(3, 2);
    let expected = |format: Format, options: &Options| {
        let (maze, mut bytes) = (recipe.generate().unwrap(), Vec::new());
        Product::new(&maze, &[], format, options).unwrap().write(&mut bytes).unwrap();
        Some((format!("maze-{}.{}", recipe.id().unwrap(), format.extension()), bytes))
    };
    let mut rig = making(recipe, "A 3D print");
    rig.type_into("mm across the marble", "16");
    assert!(rig.shows("passages of 18 mm"));
    let options = Options { size: Size::Marble(16.0), ..Options::default() };
    assert!(save(&mut rig, "Save STL") == expected(Format::Stl, &options));

    ["A laser or router cut", "DXF", "The centre lines"].into_iter().for_each(|it| rig.click(it));
    rig.reload();
    let options = Options { cut: Cut::CentreLines, ..options };
    assert!(save(&mut rig, "Save DXF") == expected(Format::Dxf, &options));

    rig.click("A Tiled map");
    assert!(rig.shows("7 × 5 tiles"));
    assert!(save(&mut rig, "Save ZIP").unwrap().1.starts_with(b"PK"));
    rig.click("A picture");
    assert!(save(&mut rig, "Save PDF").unwrap().1.starts_with(b"%PDF"));
}

#[test]
fn a_maze_with_bridges_says_why_it_cannot_be_a_board() {
    let mut recipe = Recipe::default().with_size(9, 9);
    recipe.weave = 90;
    let mut rig = making(recipe, "A 3D print");
    assert!(rig.shows("without bridges"));
    assert!(save(&mut rig, "Save STL").is_none());
}
