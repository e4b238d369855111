#include "bureau.hpp"

#include <fulcrum/rig/picture_file.hpp>

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

namespace fulcrum::test {
namespace {

std::string deflated(std::string bytes, bool as_gzip) {
    std::string packed(bytes.size() + 100, '\0');
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, as_gzip ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::string compressed(const std::string& bytes, const std::string& compression) {
    if (compression != "zstd") {
        return compression.empty() ? bytes : deflated(bytes, compression == "gzip");
    }
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    return packed;
}

std::string packed_map(const std::string& bytes, const std::string& compression) {
    return tmx(fmt::format("<layer name='Ground' width='2' height='2'>\n"
                           "<data encoding='base64' compression='{}'>\n {}\n</data></layer>",
                           compression, to_base64(bytes)));
}

std::string tmj(const std::string& layers) {
    return R"({"type": "map", "width": 8, "height": 4, "tilewidth": 16, "tileheight": 16,
"tilesets": [{"firstgid": 1, "name": "tiles", "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}],
"layers": [)" +
           layers + "]}";
}

/// The tiles 0, 2, 1 flipped in x, and 1 with the flag that only hexagons use.
const std::string four_cells("\0\0\0\0\2\0\0\0\1\0\0\x80\1\0\0\x10", 16);

}  // namespace

TEST_CASE("every way of storing a layer gives the same level") {
    std::vector<std::string> maps{
        tmx("<layer name='Ground' width='2' height='2'><data "
            "encoding='csv'>\r\n0,2,\r\n2147483649,268435457\r\n</data></layer>"),
        tmx("<layer name='Ground' width='2' height='2'><data><tile/><tile gid='2'/><tile gid='2147483649'/>"
            "<tile gid='1'/></data></layer>"),
        tmj(R"({"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, "data": [0, 2, 2147483649, 1]})")};
    for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
        maps.push_back(packed_map(compressed(four_cells, compression), compression));
        maps.push_back(tmj(fmt::format(R"({{"type": "tilelayer", "name": "Ground", "width": 2, "height": 2,
            "encoding": "base64", "compression": "{}", "data": "{}"}})",
                                       compression, to_base64(compressed(four_cells, compression)))));
    }
    for (const std::string& map : maps) {
        INFO(map);
        Bureau bureau;
        bureau.take(map, {}, map.starts_with('<') ? "cave.tmx" : "cave.tmj");
        CHECK(bureau.fields("Ground").words("rows") == std::vector<std::string>{". 2", "1h 1"});
        CHECK(bureau.fields("solid").words("rows") == std::vector<std::string>{"./", "##"});
        CHECK(bureau.written("solid", "visible") == "false");
    }
}

TEST_CASE("an infinite map keeps its negative chunks where they are") {
    Bureau bureau;
    bureau.take(
        tmx("<layer name='Ground'><data encoding='csv'><chunk x='-4' y='-2' width='2' height='1'>1,1</chunk>"
            "<chunk x='2' y='0' width='2' height='1'>0,1</chunk></data></layer>",
            "", "infinite='1'"));
    CHECK(bureau.written("solid", "at") == "[-4, 2]");
    CHECK(bureau.written("Ground", "at") == "[-4, 2]");
    CHECK(bureau.fields("solid").words("rows") == std::vector<std::string>{"##", ".", ".......#"});
    CHECK(bureau.fields("camera").vector("size").x == 8);
    CHECK(bureau.fields("hero").vector("at").y == near(2, 0.01));
}

TEST_CASE("a tile's collision shape follows its flips, the diagonal one first") {
    for (unsigned flags = 0; flags < 8; ++flags) {
        Bureau bureau;
        bureau.take(
            tmx(fmt::format("<layer name='a' width='1' height='1'><data encoding='csv'>{}</data></layer>",
                            1 + (flags << 29U)),
                "<tile id='0'><objectgroup><object x='2' y='1' width='8' height='4'/></objectgroup></tile>"));
        vec2 centre{6, 3};
        vec2 size{8, 4};
        if ((flags & 1U) != 0) {
            centre = {centre.y, centre.x};
            size = {size.y, size.x};
        }
        centre = {(flags & 4U) != 0 ? 16 - centre.x : centre.x, (flags & 2U) != 0 ? 16 - centre.y : centre.y};
        INFO(flags);
        CHECK(bureau.fields("solid_0_0").vector("at") == near(vec3{centre.x, -centre.y, 0} / 16.0F, 1e-4));
        CHECK(vec2{bureau.fields("solid_0_0").vector("size")} == size / 16.0F);
    }
}

TEST_CASE("an external tileset has its margin, its spacing, its offset and its animation") {
    Bureau bureau;
    bureau.write("maps/sets/small.tsx",
                 R"(<tileset name="small" tilewidth="6" tileheight="6" margin="1" spacing="2">
        <tileoffset x="3" y="-1"/><image source="..\tiles.png" trans="ff00ff"/>
        <tile id="9"><animation><frame tileid="9" duration="100"/><frame tileid="2" duration="250"/></animation></tile>
        </tileset>)");
    bureau.take(tmx("<tileset firstgid='11' source='sets/small.tsx'/>" + ground_layer() +
                    "<layer name='Bits' width='1' height='1'><data encoding='csv'>20</data></layer>" +
                    object_layer("Things", "<object id='1' name='bit' gid='21' x='16' y='16'/>")));
    CHECK(bureau.written("Bits", "tilesets") ==
          "{set1: {image: assets/cave/tiles.png, left: 1, top: 1, key_color: \"#ff00ff\", tile_width: 6, "
          "tile_height: 6, spacing: 2, first: 1, offset_x: 3, offset_y: -1}}");
    CHECK(bureau.written("Bits", "animations") ==
          "{tile10: {tile: 10, frames: \"10 3\", durations: \"0.1 0.25\"}}");
    // Eight fit across, so tile 10 is the third of the second row.
    CHECK(bureau.written("bit_1", "left") == "17");
    CHECK(bureau.written("bit_1", "top") == "9");
    CHECK(bureau.fields("bit_1").vector("at") == near(vec3{16 + 3 + 3, -(16 - 3 - 1), 0} / 16.0F, 1e-4));
}

TEST_CASE("a tile object turns about the point that its tileset aligns it by") {
    for (const auto& [alignment, centre] : {std::pair{"unspecified", vec2{16, -8}},
                                            {"topleft", {16, 8}},
                                            {"center", {0, 0}},
                                            {"bottom", {0, -8}},
                                            {"right", {-16, 0}}}) {
        Bureau bureau;
        bureau.take(
            tmx(fmt::format(
                    "<tileset firstgid='9' name='one' tilewidth='64' tileheight='16' objectalignment='{}'>"
                    "<tile id='5'><image source='tiles.png'/></tile></tileset>",
                    alignment) +
                ground_layer() +
                object_layer(
                    "Things",
                    "<object id='1' gid='2147483662' x='48' y='32' width='32' height='16' rotation='90'/>")));
        const std::string label = alignment;
        INFO(label);
        // A quarter turn clockwise takes right to down.
        CHECK(bureau.fields("tiles_1").vector("at") ==
              near(vec3{48 - centre.y, -(32 + centre.x), 0} / 16.0F, 1e-4));
        CHECK(bureau.written("tiles_1", "rotation") == "-90");
        CHECK(bureau.written("tiles_1", "size") == "[2, 1]");
        CHECK(bureau.written("tiles_1", "flip_x") == "true");
    }
}

TEST_CASE("an object whose frames are separate images gets them side by side in one") {
    Bureau bureau;
    bureau.take(tmx(R"(<tileset firstgid="9" name="parts" tilewidth="16" tileheight="16">
        <tile id="0" x="48" width="16" height="16"><image source="tiles.png"/>
        <animation><frame tileid="0" duration="100"/><frame tileid="1" duration="200"/></animation></tile>
        <tile id="1" width="16" height="16"><image source="tiles.png"/></tile></tileset>)" +
                    ground_layer() + object_layer("Things", "<object id='1' name='glint' gid='9'/>")));
    CHECK(bureau.written("glint_1", "animations") == "{idle: {frames: \"0 1\", durations: \"0.1 0.2\"}}");
    const Picture strip =
        load_picture(bureau.level_file.parent_path() / bureau.fields("glint_1").text("image"));
    REQUIRE(strip.width == 32);
    CHECK(strip.pixels[3] == 0);
    CHECK(strip.pixels[16 * 4 + 3] == 255);
}

TEST_CASE("shapes become blocks of the same outline") {
    Bureau bureau;
    bureau.take(tmx(object_layer("Collision", R"(
        <object id="1" x="0" y="48" width="128" height="16"/>
        <object id="2" x="32" y="0" width="32" height="16" rotation="30"/>
        <object id="3" x="64" y="0" width="16" height="16"><ellipse/></object>
        <object id="4" x="96" y="48"><polygon points="0,0 32,0 32,-16"/></object>
        <object id="5" type="platform" x="0" y="16"><polyline points="0,0 32,0"/></object>
        <object id="6" x="200" y="0"><polygon points="0,0 16,16 16,0 0,16"/></object>)")));
    CHECK(bureau.written("solid_1", "at") == "[4, -3.5]");
    CHECK(bureau.written("solid_1", "visible") == "unset");
    const float cosine = std::sqrt(3.0F) / 2;
    CHECK(bureau.fields("solid_2").vector("at") == near({2 + cosine - 0.25F, -(0.5F + cosine / 2), 0}, 1e-3));
    CHECK(bureau.written("solid_2", "rotation") == "-30");
    CHECK(bureau.written("solid_3", "shape") == "ball");
    CHECK(bureau.written("solid_4", "points") == "[[-1, -0.5], [1, -0.5], [1, 0.5]]");
    CHECK(bureau.written("platform_5", "one_way") == "true");
    CHECK(bureau.written("platform_5", "at") == "[1, -1.05]");
    CHECK(bureau.level.find("solid_6-4") != nullptr);
    CHECK(mentions(bureau.out, "the inside of `solid_6`"));
}

TEST_CASE("an instance overrides its template, which has a tileset of its own") {
    Bureau bureau;
    bureau.write("maps/t/set.tsj",
                 R"({"name": "s", "tilewidth": 16, "tileheight": 16, "image": "../tiles.png"})");
    bureau.write("maps/t/box.tx", R"(<template><tileset firstgid="7" source="set.tsj"/>
        <object name="box" class="crate" gid="7" width="16" height="16"><properties>
        <property name="mass" type="float" value="3"/><property name="friction" type="float" value="0.25"/>
        </properties></object></template>)");
    bureau.take(tmx(ground_layer() +
                    object_layer("Things", R"(<object id="4" template="t/box.tx" x="64" y="48" width="32">
        <properties><property name="mass" type="float" value="7"/><property name="loot" value="key"/></properties>
        </object>)")));
    CHECK(bureau.names_of_kind("crate") == std::vector<std::string>{"box_4"});
    CHECK(bureau.written("box_4", "size") == "[2, 1]");
    CHECK(bureau.written("box_4", "at") == "[5, -2.5]");
    CHECK(bureau.written("box_4", "mass") == "7");
    CHECK(bureau.written("box_4", "friction") == "0.25");
    CHECK(bureau.written("box_4_look", "parent") == "box_4");
    CHECK(mentions(bureau.out, "the object property `loot`"));
}

TEST_CASE("groups pass on their offset, opacity, tint and parallax") {
    Bureau bureau;
    bureau.take(tmx(R"(<group name="far" offsetx="16" opacity="0.5" parallaxx="0.5" tintcolor="#80ff0000">
        <imagelayer name="hills" offsetx="16" offsety="8" opacity="0.5" parallaxx="0.5" repeatx="1">
            <image source="tiles.png"/></imagelayer>
        </group>)" + ground_layer(),
                    "", "parallaxoriginx='32' backgroundcolor='#102030'"));
    CHECK(bureau.written("hills", "at") == "[4, -1]");
    CHECK(bureau.fields("hills").number("opacity") == near(0.25 * 128 / 255, 1e-4));
    CHECK(bureau.written("hills", "tint") == "\"#ff0000\"");
    CHECK(bureau.written("hills", "parallax") == "[0.25, 1]");
    CHECK(bureau.written("hills", "parallax_origin") == "[-2, 1]");
    CHECK(bureau.written("hills", "repeat_x") == "true");
    CHECK(bureau.fields("hills").number("order") < bureau.fields("Ground").number("order"));
    CHECK(bureau.written("sky", "color") == "\"#102030\"");
}

TEST_CASE("a map that cannot be used is refused with its line and its cause") {
    const std::string map = tmx(ground_layer());
    std::string nested;
    for (int depth = 0; depth < 70; ++depth) {
        nested = "<group>" + nested.append("</group>");
    }
    const std::string many_zeros(1U << 20U, '\0');
    const std::vector<std::pair<std::string, std::string>> cases{
        {replaced(map, "orthogonal", "isometric"), "cave.tmx:2:1: error: the map is `isometric`"},
        {replaced(map, "orthogonal", "hexagonal"), "the map is `hexagonal`"},
        {replaced(map, "orthogonal", "staggered"), "the map is staggered isometric"},
        {tmx("<tileset firstgid='9' source='lost.tsx'/>"),
         "cave.tmx:4:1: error: the tileset `lost.tsx` is missing"},
        {tmx("<tileset firstgid='9' source='cave.tmx'/>"), "this is not a tileset"},
        {tmx(object_layer("a", "<object template='lost.tx'/>")), "the template `lost.tx` is missing"},
        {tmx(object_layer("a", "<object template='loop.tx'/>")),
         "loop.tx:1:11: error: a template cannot be made from"},
        {tmx(object_layer("a", "<object x='nan'/>")), "`x` must be a number, not `nan`"},
        {replaced(map, "1,1</data>", "1</data>"),
         "layer `Ground` is damaged: it has 31 cells, and its size calls for 32"},
        {replaced(map, "1,1</data>", "1,x</data>"), "cell 32 is `x`"},
        {replaced(map, "1,1</data>", "1,5</data>"), "no tileset has the tile 5, at column 7, row 3"},
        {replaced(packed_map(four_cells, ""), "AAAA", "AA!A"),
         "cave.tmx:5:1: error: layer `Ground` is damaged: it is not base64"},
        {packed_map(four_cells, "zlib"), "it cannot be unpacked"},
        {packed_map(four_cells, "zstd"), "it cannot be unpacked"},
        {packed_map(four_cells, "lzma"), "its compression is `lzma`"},
        {packed_map(compressed(four_cells, "gzip").substr(0, 20), "gzip"), "it breaks off"},
        {packed_map(compressed(many_zeros, "zlib"), "zlib"), "it unpacks to more than the 16 bytes"},
        {packed_map(compressed(many_zeros, "zstd"), "zstd"), "it unpacks to more than the 16 bytes"},
        {tmx("<layer width='100000' height='100000'><data/></layer>"), "past the limit of 64 MiB"},
        {tmx(nested), "nested more than 64 deep"},
        {"{\"a\": " + std::string(100, '['), "nested more than 64 deep"},
        {replaced(map, "</layer>", ""), "cave.tmx:5:3: error: this is not valid XML"},
        {"{\n\"width\": 1,,", "cave.tmx:2:12: error: this is not valid JSON"},
        {tmj("\n  {\"type\": \"group\", \"opacity\": []}"),
         "cave.tmx:4:21: error: `opacity` must be a number"},
        {"<tileset name='a'/>", "this is a Tiled tileset"},
        {"", "the file is empty"}};
    Bureau bureau;
    bureau.write("maps/loop.tx", "<template><object template='loop.tx'/></template>");
    for (const auto& [text, cause] : cases) {
        const std::string expected = cause;
        const std::string refusal = bureau.refusal(text);
        INFO(expected, " in ", refusal);
        CHECK(mentions(refusal, expected));
    }
}

TEST_CASE("a missing image is a warning, and our own ground is drawn in its place") {
    Bureau bureau;
    bureau.take(replaced(tmx(ground_layer()), "tiles.png", "lost.png"));
    CHECK(mentions(bureau.err, "warning: the image `lost.png` is missing"));
    CHECK(bureau.fields("solid").words("rows").back() == "########");
    CHECK(bureau.fields("solid").flag("visible"));
}

}  // namespace fulcrum::test
