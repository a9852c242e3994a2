#include "ui/models/JsonText.h"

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

qsizetype endOfString(const QString& json, qsizetype quote)
{
    qsizetype at = quote + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return std::min(at + 1, json.size());
}

} // namespace

QString indentedJson(std::string_view json)
{
    const QString text = toQString(json);
    QString out;
    qsizetype depth = 0;
    bool startsLine = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        if (character.isSpace())
            continue;
        if (character == '}' || character == ']') {
            depth = std::max<qsizetype>(0, depth - 1);
            startsLine = !startsLine; // An empty object or array stays on its line.
        }
        if (std::exchange(startsLine, false))
            out += '\n' + QString(2 * depth, ' ');
        if (character == '"') {
            const qsizetype end = endOfString(text, at);
            appendVisibly(out, QStringView(text).sliced(at, end - at));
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
    QStringList lines;
    for (const DiffLine& line : diffLines(before.toStdString(), after.toStdString()))
        lines << toQString(char(line.kind) + (' ' + line.text));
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
