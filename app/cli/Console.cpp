#include "Console.h"

#include "base/Redaction.h"
#include "base/Strings.h"

#include <QDir>

#include <cstdio>

namespace aik::cli {
namespace {

void writeLine(std::FILE* stream, std::string_view text)
{
    std::string line;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto c = static_cast<unsigned char>(text[i]);
        const bool isWideControl =
            c == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
        if (isWideControl || (c < ' ' && c != '\n' && c != '\t' && c != '\r'))
            line += "\uFFFD";
        else if (c != '\r')
            line += text[i];
        i += isWideControl ? 1 : 0;
    }
    if (!line.ends_with('\n'))
        line += '\n';
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fflush(stream);
}

} // namespace

void print(std::string_view text)
{
    writeLine(stdout, text);
}

void printJson(const Json& value)
{
    printJsonText(dumpJson(value, 2));
}

void printJsonText(const std::string& json)
{
    std::puts(json.c_str());
    std::fflush(stdout);
}

void printTable(const std::vector<TableRow>& rows, std::string_view whenEmpty)
{
    if (rows.size() < 2)
        return say(whenEmpty);
    const auto cellText = [](const std::string& cell) {
        return cell.empty() ? "-" : toQString(cell).simplified();
    };
    std::vector<qsizetype> widths(rows.front().size());
    for (const TableRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths.at(column) = std::max(widths.at(column), cellText(row[column]).size());
    }
    QString table;
    for (const TableRow& row : rows) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            table += cellText(row[column]).leftJustified(widths[column] + 2);
        table += cellText(row.back()) + '\n';
    }
    print(table.toStdString());
}

void say(std::string_view message)
{
    std::string masked(message);
    maskSecrets(masked);
    writeLine(stderr, masked);
}

void say(const Error& error)
{
    std::string text = "aik: " + error.summary.english();
    if (!error.fix.isEmpty())
        text += "\n     " + error.fix.english();
    say(text + "\n     (" + error.code + (error.detail.empty() ? "" : ": " + error.detail) + ")");
}

std::string readStdin(std::size_t limit)
{
    std::string text(limit + 1, '\0');
    text.resize(std::fread(text.data(), 1, text.size(), stdin));
    if (text.size() > limit)
        throw Failure(
            {"input_too_large",
             Text::tr("The input is larger than the limit of %1 KiB.").arg(limit / limits::kibibyte)});
    return text;
}

std::string shownPath(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdString();
}

std::string shortTime(const std::optional<Timestamp>& time)
{
    return time ? isoTime(*time).substr(0, std::size("2027-01-02T13:56:35") - 1) + 'Z' : "-";
}

Json timeJson(const std::optional<Timestamp>& time)
{
    return time ? Json(isoTime(*time)) : Json();
}

Json problemJson(const std::optional<Error>& problem)
{
    if (!problem)
        return nullptr;
    return {
        {"code", problem->code}, {"summary", problem->summary.english()}, {"fix", problem->fix.english()}};
}

} // namespace aik::cli
