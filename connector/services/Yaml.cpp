#include "services/Yaml.h"

#include <QScopeGuard>

#include <yaml.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace aik {
namespace {

/// About what a value takes in memory besides its text.
constexpr std::size_t yamlNodeWeight = 48;

std::string_view yamlText(const yaml_char_t* text)
{
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

template <typename Integer>
std::optional<Json> wholeInteger(std::string_view digits, int base)
{
    Integer value = 0;
    const char* end = digits.data() + digits.size();
    const auto parsed = std::from_chars(digits.data(), end, value, base);
    return parsed.ec == std::errc() && parsed.ptr == end ? std::optional<Json>(value) : std::nullopt;
}

/// Infinity and NaN are not found, since JSON cannot hold them.
std::optional<Json> coreNumber(std::string_view text)
{
    if (text.starts_with("0x") || text.starts_with("0o"))
        return wholeInteger<std::uint64_t>(text.substr(2), text[1] == 'x' ? 16 : 8);
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    if (auto integer = text.starts_with('-')
                           ? wholeInteger<std::int64_t>(text, 10)
                           : wholeInteger<std::uint64_t>(text.substr(text.starts_with('+') ? 1 : 0), 10))
        return integer;
    bool isNumber = false;
    const double real = QByteArray::fromRawData(text.data(), std::ssize(text)).toDouble(&isNumber);
    return isNumber ? std::optional<Json>(real) : std::nullopt;
}

Json coreScalar(std::string_view text, bool keepsSpelling)
{
    if (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL")
        return nullptr;
    if (text == "true" || text == "True" || text == "TRUE")
        return true;
    if (text == "false" || text == "False" || text == "FALSE")
        return false;
    if (auto number = coreNumber(text); number && (!keepsSpelling || number->dump() == text))
        return std::move(*number);
    return text;
}

/// Builds the value from the parser's events, without recursion. Throws Failure.
class YamlBuilder {
public:
    YamlBuilder(const YamlOptions& options, std::size_t textSize)
        : m_options(options)
        , m_copyAllowance(std::min(8 * limits::mebibyte + 32 * textSize, 256 * limits::mebibyte))
    {
    }

    /// Gives the document once it is complete.
    std::optional<Json> take(const yaml_event_t& event)
    {
        m_position = event.start_mark;
        switch (event.type) {
        case YAML_SCALAR_EVENT:
            addScalar(event);
            break;
        case YAML_ALIAS_EVENT:
            addAlias(std::string(yamlText(event.data.alias.anchor)));
            break;
        case YAML_SEQUENCE_START_EVENT:
            open(Json::array(), yamlText(event.data.sequence_start.anchor));
            break;
        case YAML_MAPPING_START_EVENT:
            open(Json::object(), yamlText(event.data.mapping_start.anchor));
            break;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            close();
            break;
        case YAML_DOCUMENT_END_EVENT:
        case YAML_STREAM_END_EVENT:
            return std::optional<Json>(std::in_place, std::move(m_document));
        default:
            break;
        }
        return std::nullopt;
    }

    [[noreturn]] static void failAt(const yaml_mark_t& position, std::string detail)
    {
        throw Failure({"yaml_invalid",
                       Text::tr("This is not valid YAML: see line %1, column %2.")
                           .arg(position.line + 1)
                           .arg(position.column + 1),
                       {},
                       std::move(detail)});
    }

private:
    struct Node {
        Json value;
        std::size_t weight = yamlNodeWeight;
        std::size_t height = 0;
    };
    struct Collection {
        Node node;
        std::string anchor;
        std::optional<std::string> key;
        bool keyMerges = false;
    };

    bool awaitsKey() const
    {
        return !m_open.empty() && m_open.back().node.value.is_object() && !m_open.back().key;
    }

    void addScalar(const yaml_event_t& event)
    {
        const auto& scalar = event.data.scalar;
        const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
        const std::string_view tag = yamlText(scalar.tag);
        const bool isTyped = tag.empty() ? scalar.style == YAML_PLAIN_SCALAR_STYLE
                                         : tag == YAML_INT_TAG || tag == YAML_FLOAT_TAG
                                               || tag == YAML_BOOL_TAG || tag == YAML_NULL_TAG;
        const bool isKey = awaitsKey();
        Node node{isTyped && !isKey ? coreScalar(text, m_options.keepsSpelling) : Json(text),
                  yamlNodeWeight + text.size()};
        if (isKey)
            m_open.back().keyMerges = isTyped && text == "<<";
        add(std::move(node), yamlText(scalar.anchor));
    }

    void addAlias(const std::string& anchor)
    {
        const auto found = m_anchored.find(anchor);
        if (found == m_anchored.end())
            failAt(m_position, "an alias has no complete anchor before it");
        checkDepth(found->second.height);
        add(copyOf(found->second), {});
    }

    void open(Json empty, std::string_view anchor)
    {
        checkDepth(1);
        m_open.push_back({{std::move(empty), yamlNodeWeight, 1}, std::string(anchor)});
    }

    void close()
    {
        Collection done = std::move(m_open.back());
        m_open.pop_back();
        add(std::move(done.node), done.anchor);
    }

    void add(Node node, std::string_view anchor)
    {
        if (!anchor.empty())
            m_anchored.insert_or_assign(std::string(anchor), copyOf(node));
        if (m_open.empty()) {
            m_document = std::move(node.value);
            return;
        }
        Collection& parent = m_open.back();
        parent.node.weight += node.weight;
        parent.node.height = std::max(parent.node.height, node.height + 1);
        if (parent.node.value.is_array()) {
            parent.node.value.push_back(std::move(node.value));
        } else if (!parent.key) {
            if (node.value.is_structured())
                failAt(m_position, "a key must be text, not a list or a mapping");
            parent.key =
                node.value.is_string() ? std::move(node.value.get_ref<std::string&>()) : node.value.dump();
        } else {
            if (std::exchange(parent.keyMerges, false))
                merge(parent.node.value, node.value);
            else
                parent.node.value[std::move(*parent.key)] = std::move(node.value);
            parent.key.reset();
        }
    }

    void merge(Json& target, Json& sources) const
    {
        if (!sources.is_array())
            sources = Json::array({std::move(sources)});
        for (Json& source : sources) {
            if (!source.is_object())
                failAt(m_position, "<< takes a mapping or a list of mappings");
            target.get_ref<Json::object_t&>().merge(source.get_ref<Json::object_t&>());
        }
    }

    Node copyOf(const Node& node)
    {
        if (node.weight > m_copyAllowance)
            throw Failure({"yaml_too_large",
                           Text::tr("The aliases in this YAML repeat too much of it: see line %1, column %2.")
                               .arg(m_position.line + 1)
                               .arg(m_position.column + 1)});
        m_copyAllowance -= node.weight;
        return node;
    }

    void checkDepth(std::size_t more) const
    {
        if (m_open.size() + more > static_cast<std::size_t>(m_options.maxDepth))
            throw Failure({"yaml_too_deep",
                           Text::tr("This YAML is nested more than %1 levels deep: see line %2, column %3.")
                               .arg(m_options.maxDepth)
                               .arg(m_position.line + 1)
                               .arg(m_position.column + 1)});
    }

    YamlOptions m_options;
    std::size_t m_copyAllowance;
    yaml_mark_t m_position{};
    std::vector<Collection> m_open;
    std::unordered_map<std::string, Node> m_anchored;
    Json m_document;
};

/// For a bad character the library gives only an offset.
yaml_mark_t yamlProblemPosition(const yaml_parser_t& parser, std::string_view text)
{
    if (parser.error != YAML_READER_ERROR)
        return parser.problem_mark;
    const std::string_view before = text.substr(0, parser.problem_offset);
    return {before.size(), static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')),
            before.size() - (before.rfind('\n') + 1)};
}

} // namespace

Result<Json> parseYaml(std::string_view text, const YamlOptions& options)
{
    if (text.empty())
        return Json();
    yaml_parser_t parser;
    if (yaml_parser_initialize(&parser) == 0)
        throw std::bad_alloc();
    const auto parserGuard = qScopeGuard([&] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());

    return attempt([&]() -> Json {
        YamlBuilder builder(options, text.size());
        for (;;) {
            yaml_event_t event;
            if (yaml_parser_parse(&parser, &event) == 0)
                YamlBuilder::failAt(yamlProblemPosition(parser, text),
                                    parser.problem == nullptr ? "" : parser.problem);
            const auto eventGuard = qScopeGuard([&] { yaml_event_delete(&event); });
            if (auto document = builder.take(event))
                return std::move(*document);
        }
    });
}

} // namespace aik
