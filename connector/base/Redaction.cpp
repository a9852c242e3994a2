#include "base/Redaction.h"

#include "base/Strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace aik {
namespace {

constexpr std::array<std::string_view, 5> providerPrefixes{accessKeyPrefix, "aik_", "cak_", "ak_live_",
                                                           "ak_test_"};
constexpr std::array<std::string_view, 10> otherKeyStarts{
    "Bearer ", "bearer ", "Bearer%20", "sk-", "sk_live_", "ghp_", "xoxb-", "xoxp-", "github_pat_", "eyJ"};

bool isKeyCharacter(char c)
{
    return isAsciiLetterOrDigit(c) || std::string_view("_-.~+/=").find(c) != std::string_view::npos;
}

/// The letters and digits of an escape, such as `%3D`, `%253D`, `\n` or `\u0020`, belong to no word.
bool endsInsideWord(std::string_view text)
{
    if (text.empty() || !isAsciiLetterOrDigit(text.back()))
        return false;
    static const QRegularExpression escape(
        R"((%(25)*[[:xdigit:]]{2}|(\\|%5[Cc])([bfnrt]|[ux][[:xdigit:]]{2,4}))\z)");
    constexpr std::size_t longestEscape = 12;
    return !toQString(text.substr(text.size() - std::min(text.size(), longestEscape))).contains(escape);
}

/// Masks each `start` that is followed by at least `leastLength` characters of a key. It must begin a word,
/// but for our own prefix, which no word holds by chance.
bool maskRuns(std::string& text, std::string_view start, std::size_t leastLength)
{
    if (text.size() < start.size() + leastLength)
        return false;
    std::string result;
    std::size_t copied = 0;
    for (auto at = text.find(start); at != std::string::npos;) {
        std::size_t end = at + start.size();
        if (leastLength > 0 && (start == accessKeyPrefix || !endsInsideWord({text.data(), at}))) {
            while (end < text.size() && isKeyCharacter(text[end]))
                ++end;
        }
        if (end - at - start.size() >= leastLength) {
            result.append(text, copied, at - copied).append(maskedMark);
            copied = end;
        }
        at = text.find(start, end);
    }
    if (copied == 0)
        return false;
    text = result.append(text, copied);
    return true;
}

/// Masks each word, up to where `ending` closes it, that is long enough to have that fingerprint.
bool maskByEnding(std::string& text, std::string_view ending)
{
    std::string result;
    std::size_t copied = 0;
    std::size_t start = 0;
    std::size_t scanned = 0;
    for (auto at = text.find(ending); at != std::string::npos; at = text.find(ending, at + 1)) {
        for (; scanned < at; ++scanned)
            start = text[scanned] > ' ' && text[scanned] < '\x7f' ? start : scanned + 1;
        const std::size_t end = at + ending.size();
        if (at < start + Secret::leastHidden || isAsciiLetterOrDigit(text[end]))
            continue;
        result.append(text, copied, start - copied).append(maskedMark);
        copied = start = scanned = end;
    }
    if (copied == 0)
        return false;
    text = result.append(text, copied);
    return true;
}

bool maskKnownKey(std::string& text, const std::string& key)
{
    bool changed = maskRuns(text, key, 0);
    if (text.size() > key.size() && text.find('%') != std::string::npos)
        changed |= maskRuns(text, QByteArray::fromStdString(key).toPercentEncoding().toStdString(), 0);
    return changed;
}

bool namesASecret(std::string_view memberName)
{
    std::string name = lowerAscii(memberName);
    std::erase_if(name, [](char c) { return !isAsciiLetterOrDigit(c); });
    if (name.ends_with("pagetoken") || name.ends_with("nexttoken"))
        return false;
    constexpr std::array<std::string_view, 13> endings{
        "password",   "passwd",        "passphrase", "secret",     "token",       "apikey",   "accesskey",
        "privatekey", "authorization", "cookie",     "credential", "credentials", "secretkey"};
    return std::any_of(endings.begin(), endings.end(), [&](auto ending) { return name.ends_with(ending); });
}

/// Writes JSON until the room is spent; containers that are open then end with the cut mark.
class RedactingWriter {
public:
    explicit RedactingWriter(std::span<const Secret> known)
        : m_known(known)
    {
    }

    RedactedJson result;

    void write(const Json& value)
    {
        if (value.is_string())
            writeString(value.get_ref<const std::string&>());
        else if (value.is_structured())
            writeContainer(value);
        else if (value.is_binary())
            writeDigits({value.get_binary().begin(), value.get_binary().end()});
        else
            result.text += dumpJson(value);
    }

private:
    /// What closing every open container can take at the deepest nesting.
    static constexpr std::size_t reserve = 1280;
    static constexpr std::size_t longestString = 1024;

    std::size_t room() const
    {
        return limits::auditArguments - std::min(limits::auditArguments, result.text.size() + reserve);
    }

    void writeString(std::string_view original)
    {
        // Masking looks past the cut, so that a key which straddles it is still recognised.
        std::string text(utf8Prefix(original, longestString + limits::secret));
        result.masked |= maskSecrets(text, m_known);
        std::size_t length = std::min(text.size(), longestString);
        std::string quoted;
        for (;; length /= 2) {
            const bool isCut = length < text.size() || original.size() > longestString + limits::secret;
            quoted = quoteJson(std::string(utf8Prefix(text, length)).append(isCut ? cutMark : ""));
            if (quoted.size() <= room() || length == 0) {
                result.cut |= isCut;
                break;
            }
        }
        result.text += quoted;
    }

    void writeDigits(const std::string& digits)
    {
        if (digits.size() <= room())
            result.text += digits;
        else
            writeString(digits);
    }

    void writeContainer(const Json& container)
    {
        const bool isObject = container.is_object();
        result.text += isObject ? '{' : '[';
        for (auto item = container.begin(); item != container.end(); ++item) {
            if (item != container.begin())
                result.text += ',';
            if (room() == 0) {
                result.text += quoteJson(cutMark) + (isObject ? ":null" : "");
                result.cut = true;
                break;
            }
            if (isObject)
                writeMember(item.key(), *item);
            else
                write(*item);
        }
        result.text += isObject ? '}' : ']';
    }

    void writeMember(const std::string& name, const Json& value)
    {
        writeString(name);
        result.text += ':';
        if (namesASecret(name) && !value.is_null() && !value.is_boolean()) {
            result.text += quoteJson(maskedMark);
            result.masked = true;
        } else {
            write(value);
        }
    }

    std::span<const Secret> m_known;
};

} // namespace

std::string_view knownKeyPrefix(std::string_view key)
{
    const auto found = std::find_if(providerPrefixes.begin(), providerPrefixes.end(),
                                    [key](auto prefix) { return key.starts_with(prefix); });
    return found == providerPrefixes.end() ? std::string_view() : *found;
}

bool maskSecrets(std::string& text, std::span<const Secret> known)
{
    bool changed = false;
    for (const Secret& secret : known) {
        if (const std::string_view key = secret.reveal(); key.starts_with(Secret::gap))
            changed |= maskByEnding(text, key.substr(Secret::gap.size()));
        else
            changed |= !key.empty() && maskKnownKey(text, secret.reveal());
    }
    for (const auto prefix : providerPrefixes)
        changed |= maskRuns(text, prefix, 7);
    for (const auto start : otherKeyStarts)
        changed |= maskRuns(text, start, 16);
    return changed;
}

RedactedJson redactJson(const Json& value, std::span<const Secret> known)
{
    RedactingWriter writer(known);
    writer.write(value);
    return std::move(writer.result);
}

} // namespace aik
