#include "admin/Names.h"

#include "base/Redaction.h"
#include "base/Strings.h"

#include <QRegularExpression>

namespace aik {
namespace {

Result<std::string> checkedAgainst(std::string_view given, const QRegularExpression& shape, const Text& rule)
{
    std::string text(trimmed(given));
    if (maskSecrets(text))
        return Error{"name_invalid", Text::tr("That looks like a key, and names are stored as plain text."),
                     rule};
    if (!shape.match(toQString(text)).hasMatch())
        return Error{"name_invalid", Text::tr("“%1” cannot be used as a name.").arg(utf8Prefix(text, 80)),
                     rule};
    return text;
}

} // namespace

Result<std::string> checkedName(std::string_view name)
{
    static const QRegularExpression shape(R"(\A[A-Za-z0-9][A-Za-z0-9_-]{0,39}\z)");
    return checkedAgainst(name, shape, Text::tr("Use up to 40 letters from a to z, digits, “-” and “_”."));
}

Result<std::string> checkedLabel(std::string_view label)
{
    static const QRegularExpression shape(R"(\A[^/\p{C}\p{Zl}\p{Zp}]{1,80}\z)");
    return checkedAgainst(label, shape, Text::tr("Use one line of up to 80 characters, without “/”."));
}

} // namespace aik
