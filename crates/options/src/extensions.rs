//! Extensions that promise a format which no command writes.

/// Refusing them keeps a file from lying about itself, and leaves them free for later.
const NOT_WRITTEN: &[&str] = &[
    // Pictures and films.
    "ai apng avi avif bmp emf eps gif heic heif ico jfif jpeg jpg jxl mov mp4 pbm pgm pnm ppm ps \
     psd svgz tga tif tiff webm webp wmf",
    // Documents and spreadsheets.
    "doc docx epub htm html odg ods odt ppt pptx rtf tex tsv xls xlsx",
    // Data and graphs.
    "arrow bin db dot feather geojson gexf gml graphml gv h5 hdf5 jsonl mat ndjson npy npz \
     parquet pickle pkl pt pth safetensors scen sqlite toml xml yaml yml",
    // Solids, and files for cutters.
    "3mf blend dae dwg fbx gcode glb gltf obj ply scad step stp vox",
    // Levels for games.
    "bsp ldtk litematic mcfunction mcstructure nbt prefab rbxl rbxm schem schematic tres \
     tscn unity wad",
    // Archives.
    "7z bz2 gz rar tar tgz xz zip zst",
];

/// `extension` is in lower case.
pub fn is_not_written(extension: &str) -> bool {
    NOT_WRITTEN.iter().any(|group| group.split(' ').any(|listed| listed == extension))
}
