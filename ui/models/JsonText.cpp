#include "ui/models/JsonText.h"

#include "base/JsonScan.h"
#include "base/LineDiff.h"
#include "base/Strings.h"

#include <QStringList>

namespace aik::ui {
namespace {

void appendVisibly(QString& out, QStringView text)
{
    for (const char32_t character : text.toUcs4()) {
        const QChar::Category category = QChar::category(character);
        const bool isHidden = category == QChar::Other_Format || category == QChar::Other_Control
                              || category == QChar::Separator_Line || category == QChar::Separator_Paragraph;
        for (const char16_t unit : QChar::fromUcs4(character))
            out +=
                isHidden ? QStringLiteral("\\u%1").arg(int(unit), 4, 16, QChar('0')) : QString(QChar(unit));
    }
}

} // namespace

QString indentedJson(std::string_view json)
{
    json = withoutBom(json);
    QString out;
    qsizetype depth = 0;
    bool startsLine = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const QChar character = QLatin1Char(json[at]);
        if (character.isSpace())
            continue;
        if (character == '}' || character == ']') {
            depth = std::max<qsizetype>(0, depth - 1);
            startsLine = !startsLine; // An empty object or array stays on its line.
        }
        if (std::exchange(startsLine, false))
            out += '\n' + QString(2 * depth, ' ');
        if (character == '"') {
            const std::size_t end = endOfJsonString(json, at);
            appendVisibly(out, toQString(json.substr(at, end - at)));
            at = end - 1;
            continue;
        }
        out += character;
        if (character == ':')
            out += ' ';
        depth += character == '{' || character == '[';
        startsLine = character == '{' || character == '[' || character == ',';
    }
    return out;
}

QString lineDiff(const QString& before, const QString& after)
{
    constexpr qsizetype context = 2;
    const QStringList lines = toQString(markedDifference(before.toStdString(), after.toStdString()))
                                  .split('\n', Qt::SkipEmptyParts);
    const QString gap = QStringLiteral("  …");
    QStringList shown;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const bool isNearChange = std::any_of(lines.begin() + std::max<qsizetype>(0, at - context),
                                              lines.begin() + std::min(lines.size(), at + context + 1),
                                              [](const QString& line) { return !line.startsWith(' '); });
        if (isNearChange)
            shown << lines[at];
        else if (shown.isEmpty() || shown.last() != gap)
            shown << gap;
    }
    return shown.join('\n');
}

} // namespace aik::ui
