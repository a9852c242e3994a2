#include "clients/TomlDocument.h"

#include "base/Strings.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

namespace aik {
namespace {

Error tomlTooDeep()
{
    return {"config_unparsable", Text::tr("This TOML is nested too deeply.")};
}

/// The library bounds the nesting of values but not of dotted keys, and recurses over both.
void refuseDeepKeys(const std::string& text)
{
    static const QRegularExpression deepKey(
        R"((?<![\w\\-])(?:(?:[\w-]++|"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){32})");
    if (deepKey.match(toQString(text)).hasMatch())
        throw Failure(tomlTooDeep());
}

Json jsonOfToml(const toml::node& node, int levelsLeft = 256)
{
    if (levelsLeft == 0)
        throw Failure(tomlTooDeep());
    if (const toml::table* table = node.as_table()) {
        Json object = Json::object();
        for (const auto& [key, value] : *table)
            object[std::string(key.str())] = jsonOfToml(value, levelsLeft - 1);
        return object;
    }
    if (const toml::array* array = node.as_array()) {
        Json list = Json::array();
        for (const toml::node& item : *array)
            list.push_back(jsonOfToml(item, levelsLeft - 1));
        return list;
    }
    if (const auto* text = node.as_string())
        return text->get();
    if (const auto* flag = node.as_boolean())
        return flag->get();
    if (const auto* number = node.as_integer())
        return number->get();
    if (const auto* number = node.as_floating_point(); number != nullptr && std::isfinite(number->get()))
        return number->get();
    std::ostringstream spelling;
    spelling << toml::node_view(node);
    return spelling.str();
}

std::string tomlKey(const std::string& key)
{
    const bool isBare = !key.empty() && std::ranges::all_of(key, [](char c) {
        return isAsciiLetterOrDigit(c) || c == '_' || c == '-';
    });
    return isBare ? key : quoteJson(key);
}

/// The lines that define `node`, which may lie anywhere in the file.
void collectTomlLines(const toml::node& node, std::set<std::size_t>& lines)
{
    const toml::table* table = node.as_table();
    const toml::array* array = node.as_array();
    if (table != nullptr && !table->is_inline()) {
        lines.insert(node.source().begin.line);
        for (const auto& item : *table)
            collectTomlLines(item.second, lines);
    } else if (array != nullptr && array->is_array_of_tables() && !array->front().as_table()->is_inline()) {
        for (const toml::node& item : *array)
            collectTomlLines(item, lines);
    } else {
        for (std::size_t line = node.source().begin.line; line <= node.source().end.line; ++line)
            lines.insert(line);
    }
}

} // namespace

struct TomlDocument::Parsed {
    std::string_view text;
    toml::table table;
    std::vector<std::size_t> lineStarts; ///< By line number, with the end of the text last.

    std::string_view line(std::size_t number) const
    {
        return text.substr(lineStarts.at(number), lineStarts.at(number + 1) - lineStarts.at(number));
    }

    /// The library counts columns in characters.
    std::size_t offsetOf(toml::source_position position) const
    {
        std::size_t offset = lineStarts.at(position.line);
        for (std::size_t column = 1; column < position.column && offset < text.size(); ++column) {
            do
                ++offset;
            while (offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U);
        }
        return offset;
    }
};

TomlDocument::TomlDocument(std::string text, ConfigFormat format)
    : ConfigDocument(std::move(text), std::move(format))
{
}

TomlDocument::~TomlDocument() = default;

Json TomlDocument::read()
{
    refuseDeepKeys(text());
    try {
        m_parsed = std::make_unique<Parsed>(Parsed{text(), toml::parse(text()), {0, 0}});
    } catch (const toml::parse_error& error) {
        // The library's own description may quote the text, and so a key.
        const toml::source_position at = error.source().begin;
        throw Failure(
            {"config_unparsable",
             Text::tr("This is not valid TOML: see line %1, column %2.").arg(at.line).arg(at.column)});
    }
    for (std::size_t end = 0; (end = text().find('\n', end)) != std::string::npos;)
        m_parsed->lineStarts.push_back(++end);
    m_parsed->lineStarts.push_back(text().size());
    return jsonOfToml(m_parsed->table);
}

ConfigDocument::Span TomlDocument::spanOfString(const Path& path) const
{
    auto node = std::as_const(m_parsed->table)[format().root];
    for (const std::string& key : path)
        node = node[key];
    const toml::source_region& region = node.node()->source();
    return {m_parsed->offsetOf(region.begin), m_parsed->offsetOf(region.end)};
}

std::string TomlDocument::added(const std::string& name, const Json& entry) const
{
    if (const auto* root = m_parsed->table.get_as<toml::table>(format().root);
        root != nullptr && root->is_inline()) {
        const std::size_t inside = m_parsed->offsetOf(root->source().begin) + 1;
        return spliced({inside, inside}, tomlKey(name) + " = " + written(entry) + (root->empty() ? "" : ","));
    }
    std::vector<std::string> lines = assignments(entry);
    lines.insert(lines.begin(), '[' + tomlKey(format().root) + '.' + tomlKey(name) + ']');
    lines.insert(lines.begin(), text().empty() ? 0 : text().ends_with('\n') ? 1 : 2, "");
    lines.emplace_back();
    return text() + joined(lines, lineEnd());
}

std::string TomlDocument::removed(const std::string& name) const
{
    const toml::table& root = *m_parsed->table.get_as<toml::table>(format().root);
    if (root.is_inline())
        return removedFromInlineRoot(name);
    std::set<std::size_t> lines;
    collectTomlLines(*root.get(name), lines);
    const auto isGapAboveHeader = [&](std::size_t number) {
        return lines.contains(number + 1) && trimmed(m_parsed->line(number)).empty()
               && trimmed(m_parsed->line(number + 1)).starts_with('[');
    };
    std::string edited;
    for (std::size_t number = 1; number + 1 < m_parsed->lineStarts.size(); ++number) {
        if (!lines.contains(number) && !isGapAboveHeader(number))
            edited += m_parsed->line(number);
    }
    return edited;
}

std::string TomlDocument::removedFromInlineRoot(const std::string& name) const
{
    const auto entry = m_parsed->table.get_as<toml::table>(format().root)->find(name);
    Span span{m_parsed->offsetOf(entry->first.source().begin),
              m_parsed->offsetOf(entry->second.source().end)};
    const std::size_t after = text().find_first_not_of(" \t", span.end);
    const std::size_t before = text().find_last_not_of(" \t", span.begin - 1);
    if (after != std::string::npos && text()[after] == ',')
        span.end = after + 1;
    else if (before != std::string::npos && text()[before] == ',')
        span.begin = before;
    return spliced(span, "");
}

std::vector<std::string> TomlDocument::assignments(const Json& object)
{
    std::vector<std::string> all;
    for (const std::string& key : keysInReadingOrder(object))
        all.push_back(tomlKey(key) + " = " + written(object.at(key)));
    return all;
}

std::string TomlDocument::written(const Json& value)
{
    if (value.is_object())
        return "{ " + joined(assignments(value)) + " }";
    if (!value.is_array())
        return dumpJson(value);
    std::vector<std::string> items;
    for (const Json& item : value)
        items.push_back(written(item));
    return '[' + joined(items) + ']';
}

} // namespace aik
