#include "content/tiled/tiled_tree.hpp"

#include "content/problem.hpp"
#include "content/tiled/limits.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>

namespace ember::tiled {
namespace {

using Kind = TreeNode::Kind;

constexpr std::size_t most_xml_members = 1000; ///< A list of layers, objects or the like counts as one.
constexpr std::ptrdiff_t most_xml_marks = 16'000'000;

/// The JSON list that gathers a repeated element; empty for an element that is a member by itself.
std::string_view gathering_list(std::string_view parent, std::string_view element)
{
    if (parent == "map" || parent == "group") {
        if (element == "layer" || element == "objectgroup" || element == "imagelayer" || element == "group")
            return "layers";
        if (element == "tileset") return "tilesets";
    }
    if (parent == "tileset" && element == "tile") return "tiles";
    if (parent == "objectgroup" && element == "object") return "objects";
    if (element == "chunk") return "chunks";
    if (element == "item" || element == "value") return "value";
    return {};
}

class XmlConverter {
public:
    explicit XmlConverter(std::string_view bytes)
    {
        for (auto at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n', at + 1))
            line_ends.push_back(static_cast<std::ptrdiff_t>(at));
    }

    int line_at(std::ptrdiff_t offset) const
    {
        return 1 + static_cast<int>(std::ranges::lower_bound(line_ends, offset) - line_ends.begin());
    }

    /// Makes members of `record` from the attributes and children of `element`.
    void fill(TreeNode& record, pugi::xml_node element, int depth)
    {
        if (depth > deepest_tree)
            record.refuse(fmt::format("is nested deeper than the limit of {}", deepest_tree));
        const std::string_view name = element.name();
        values.add(record, 1 + std::distance(element.attributes_begin(), element.attributes_end()));
        for (const pugi::xml_attribute attribute : element.attributes())
            record.add(attribute.name(), Kind::text, line_of(element), attribute.value());

        if (const pugi::xml_node text = element.text().data()) {
            if (name == "data" || name == "chunk")
                record.add("data", Kind::text, line_of(text), text.value());
            else if (*element.attribute("value").value() == '\0') // A property of several lines.
                record.add("value", Kind::text, line_of(text), text.value());
        }
        for (const pugi::xml_node child : element.children())
            if (child.type() == pugi::node_element) add_child(record, name, child, depth + 1);
    }

private:
    int line_of(pugi::xml_node node) const { return line_at(node.offset_debug()); }

    TreeNode& list_in(TreeNode& record, std::string_view key, pugi::xml_node element) const
    {
        for (TreeNode& member : record.children)
            if (member.kind == Kind::list && member.key == key) return member;
        return record.add(std::string(key), Kind::list, line_of(element));
    }

    void add_child(TreeNode& record, std::string_view parent, pugi::xml_node element, int depth)
    {
        if (record.children.size() > most_xml_members)
            record.refuse(fmt::format("an element has more than the limit of {} attributes and parts",
                                      most_xml_members));
        const std::string_view name = element.name();
        if (name == "data") {
            fill(record, element, depth);
        } else if (name == "tile" && (parent == "data" || parent == "chunk")) {
            add_cell(list_in(record, "data", element), element);
        } else if (name == "image") {
            add_image(record, element);
        } else if (name == "polygon" || name == "polyline") {
            add_points(record.add(std::string(name), Kind::list, line_of(element)),
                       element.attribute("points").value());
        } else if (name == "ellipse" || name == "point") {
            record.add(std::string(name), Kind::boolean, line_of(element), "true");
        } else if (name == "properties" || name == "animation") {
            TreeNode& list = list_in(record, name, element);
            for (const pugi::xml_node item : element.children(name == "animation" ? "frame" : "property"))
                fill(list.add({}, Kind::record, line_of(item)), item, depth + 1);
        } else if (const std::string_view key = gathering_list(parent, name); !key.empty()) {
            TreeNode& item = list_in(record, key, element).add({}, Kind::record, line_of(element));
            fill(item, element, depth);
            if (key == "layers") finish_layer(item, element);
        } else if (name == "tileoffset" || name == "objectgroup" || name == "object" || name == "tileset") {
            fill(record.add(std::string(name), Kind::record, line_of(element)), element, depth);
        }
    }

    static void finish_layer(TreeNode& layer, pugi::xml_node element)
    {
        const std::string name = element.name();
        layer.add("type", Kind::text, layer.line, name == "layer" ? "tilelayer" : name);
        // Old image layers keep their offset in x and y. Tiled honours that only in XML.
        if (name != "imagelayer" || element.attribute("offsetx")) return;
        layer.add("offsetx", Kind::text, layer.line, element.attribute("x").value());
        layer.add("offsety", Kind::text, layer.line, element.attribute("y").value());
    }

    void add_cell(TreeNode& data, pugi::xml_node element) const
    {
        const TreeNode gid{
            Kind::text, line_of(element), data.file, "gid", element.attribute("gid").as_string("0"), {}, {}};
        data.cells.push_back(static_cast<std::uint32_t>(gid.as_integer(any_gid)));
    }

    void add_image(TreeNode& record, pugi::xml_node element) const
    {
        std::string source = element.attribute("source").value();
        if (source.empty() && element.child("data"))
            source = std::string("data:;base64,") + element.child_value("data");
        record.add("image", Kind::text, line_of(element), std::move(source));
        record.add("transparentcolor", Kind::text, line_of(element), element.attribute("trans").value());
    }

    /// From "0,0 16,0 16,8".
    void add_points(TreeNode& list, std::string_view points)
    {
        while (!(points = without_spaces_round(points)).empty()) {
            const std::string_view pair = points.substr(0, points.find(' '));
            const std::size_t comma = pair.find(',');
            if (comma == std::string_view::npos)
                list.refuse(fmt::format("the point {} is not x,y", quoted_excerpt(pair)));
            values.add(list, 3);
            TreeNode& point = list.add({}, Kind::record, list.line);
            point.add("x", Kind::text, list.line, std::string(pair.substr(0, comma)));
            point.add("y", Kind::text, list.line, std::string(pair.substr(comma + 1)));
            points.remove_prefix(pair.size());
        }
    }

    std::vector<std::ptrdiff_t> line_ends;
    ValueCount values;
};

TreeNode parse_xml_tree(const Path& file, std::string_view bytes)
{
    // The parser takes memory for each element and attribute, and the converter for each line.
    if (std::ranges::count_if(bytes, [](char mark) { return mark == '<' || mark == '=' || mark == '\n'; }) >
        most_xml_marks)
        throw BadInput(
            {file.string(), 1,
             fmt::format("has more than the limit of {} tags, attributes and lines", most_xml_marks)});
    XmlConverter converter(bytes);
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size()); !result)
        throw BadInput({file.string(), converter.line_at(result.offset),
                        fmt::format("broken XML: {}", result.description())});

    const pugi::xml_node element = document.document_element();
    TreeNode root;
    root.kind = Kind::record;
    root.line = converter.line_at(element.offset_debug());
    root.file = std::make_shared<const Path>(file);
    converter.fill(root, element, 1);
    root.add("type", Kind::text, root.line, element.name());
    return root;
}

} // namespace

TreeNode parse_tree(const Path& file, std::string_view bytes)
{
    switch (first_mark(bytes)) {
    case '<': return parse_xml_tree(file, bytes);
    case '{': return parse_json_tree(file, bytes);
    case '\0': throw BadInput({file.string(), 1, "is empty"});
    default: throw BadInput({file.string(), 1, "is neither XML nor JSON"});
    }
}

std::string file_type(const TreeNode& root)
{
    if (root.find("type")) return root.text("type");
    // JSON from before Tiled 1.0 does not say.
    if (root.find("layers") || root.find("orientation")) return "map";
    return root.find("tilewidth") ? "tileset" : "";
}

void expect_file_type(const TreeNode& root, std::string_view type)
{
    const std::string found = file_type(root);
    if (found != type)
        root.refuse(fmt::format("is not a Tiled {}{}", type,
                                found.empty() ? "" : ": its type is " + quoted_excerpt(found)));
}

} // namespace ember::tiled
