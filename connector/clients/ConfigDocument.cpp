#include "clients/ConfigDocument.h"

#include "clients/JsonDocument.h"
#include "clients/TomlDocument.h"

#include <algorithm>

namespace aik {

ConfigDocument::ConfigDocument(std::string text, ConfigFormat format)
    : m_text(std::move(text))
    , m_format(std::move(format))
{
}

Result<ConfigDocumentPtr> ConfigDocument::parse(std::string text, const ConfigFormat& format)
{
    return attempt([&]() -> ConfigDocumentPtr {
        std::shared_ptr<ConfigDocument> document;
        if (format.syntax == Syntax::Toml)
            document = std::make_shared<TomlDocument>(std::move(text), format);
        else
            document = std::make_shared<JsonDocument>(std::move(text), format);
        document->m_value = document->read();
        const Json& value = document->m_value;
        if (!value.is_object())
            throw Failure({"config_wrong_shape", Text::tr("It does not hold settings in braces.")});
        if (value.contains(format.root) && !document->servers().is_object())
            throw Failure(
                {"config_wrong_shape", Text::tr("Its “%1” is not a set of named servers.").arg(format.root)});
        return document;
    });
}

std::string ConfigDocument::snippet(const ConfigFormat& format, const std::string& name, const Json& entry)
{
    return (*parse({}, format))->added(name, entry);
}

Result<std::string> ConfigDocument::with(const std::string& name, const Json& entry) const
{
    return attempt([&] {
        if (!servers().contains(name))
            return checked(added(name, entry), name, entry);
        Path path{name};
        Splices splices;
        if (!findChangedStrings(servers().at(name), entry, path, splices))
            return checked(replaced(name, entry), name, entry);
        std::ranges::sort(splices, std::greater(), [](const auto& splice) { return splice.first.begin; });
        std::string edited = m_text;
        for (const auto& [span, literal] : splices)
            edited.replace(span.begin, span.end - span.begin, literal);
        return checked(std::move(edited), name, entry);
    });
}

Result<std::string> ConfigDocument::without(const std::string& name) const
{
    return attempt([&] { return servers().contains(name) ? checked(removed(name), name, nullptr) : m_text; });
}

std::string ConfigDocument::replaced(const std::string& name, const Json& entry) const
{
    return parse(without(name).orThrow(), m_format).orThrow()->added(name, entry);
}

bool ConfigDocument::findChangedStrings(const Json& from, const Json& to, Path& path, Splices& splices) const
{
    if (from == to)
        return true;
    if (from.is_string() && to.is_string()) {
        splices.emplace_back(spanOfString(path), dumpJson(to));
        return true;
    }
    if (!from.is_object() || !to.is_object() || from.size() != to.size())
        return false;
    for (const auto& item : to.items()) {
        path.push_back(item.key());
        if (!from.contains(item.key())
            || !findChangedStrings(from.at(item.key()), item.value(), path, splices))
            return false;
        path.pop_back();
    }
    return true;
}

std::string ConfigDocument::checked(std::string edited, const std::string& name, const Json& entry) const
{
    Json meant = m_value;
    if (entry.is_null())
        meant[m_format.root].erase(name);
    else
        meant[m_format.root][name] = entry;
    if (const auto result = parse(edited, m_format)) {
        Json got = (*result)->m_value;
        // In TOML the root goes with its last entry.
        got.emplace(m_format.root, Json::object());
        if (got == meant)
            return edited;
    }
    throw Failure({"config_not_editable",
                   Text::tr("The entry “%1” is written in a form that cannot be changed safely.").arg(name)});
}

std::string_view ConfigDocument::lineEnd() const
{
    const std::size_t first = m_text.find_first_of("\r\n");
    if (first == std::string::npos || m_text[first] == '\n')
        return "\n";
    return m_text.compare(first, 2, "\r\n") == 0 ? "\r\n" : "\r";
}

std::string ConfigDocument::spliced(Span span, std::string_view replacement) const
{
    return std::string(m_text).replace(span.begin, span.end - span.begin, replacement);
}

std::vector<std::string> ConfigDocument::keysInReadingOrder(const Json& object)
{
    std::vector<std::string> keys;
    for (const auto& item : object.items())
        keys.push_back(item.key());
    std::ranges::stable_sort(keys, {}, [&](const std::string& key) {
        return std::pair(object.at(key).is_object(), object.at(key).is_array());
    });
    return keys;
}

} // namespace aik
