#include "ui/playground/ResultParts.h"

#include "base/JsonGrammar.h"
#include "ui/models/JsonText.h"

#include <QBuffer>
#include <QImageReader>

namespace aik::ui {
namespace {

using ResultPart = ResultParts::Part;

/// Only formats that are plain pixels: SVG can name other files.
QImage decodedImage(const std::string& base64)
{
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(base64));
    QBuffer buffer(&bytes);
    buffer.open(QBuffer::ReadOnly);
    for (const char* format : {"png", "jpeg", "gif", "webp"}) {
        buffer.seek(0);
        QImageReader reader(&buffer, format);
        reader.setAutoDetectImageFormat(false);
        if (const QImage image = reader.read(); !image.isNull())
            return image.width() > 1600 || image.height() > 1600
                       ? image.scaled(1600, 1600, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                       : image;
    }
    return {};
}

/// `item` is a tool's content, a resource's, or a prompt's message.
ResultPart resultPartOf(const Json& item)
{
    for (const char* wrapper : {"content", "resource"}) {
        if (member(item, wrapper).is_object())
            return resultPartOf(member(item, wrapper));
    }
    if (member(item, "text").is_string()) {
        const std::string& text = stringMember(item, "text");
        return parseJson(text) ? ResultPart{ResultPart::Kind::Json, indentedJson(text)}
                               : ResultPart{ResultPart::Kind::Markdown, toQString(text)};
    }
    if (stringMember(item, "mimeType").starts_with("image/")) {
        if (const QImage image = decodedImage(stringMember(item, item.contains("blob") ? "blob" : "data"));
            !image.isNull())
            return {ResultPart::Kind::Image, {}, image};
    }
    return {ResultPart::Kind::Json, indentedJson(dumpJson(item))};
}

} // namespace

ResultParts ResultParts::of(const RpcAnswer& answer)
{
    constexpr std::size_t mostParts = 20;
    const auto* result = std::get_if<RawObject>(&answer);
    const std::string text = result ? result->dump() : encodeAnswer(1, answer);
    ResultParts made{.whole = indentedJson(text)};
    const Result<Json> parsed = parseServiceJson(text, 4 * limits::jsonDepth);
    const Json nothing;
    for (const char* list : {"content", "contents", "messages"}) {
        for (const Json& item : member(parsed ? *parsed : nothing, list)) {
            made.isCut |= made.parts.size() == mostParts;
            if (!made.isCut)
                made.parts.push_back(resultPartOf(item));
        }
    }
    if (made.parts.empty())
        made.parts.push_back({Part::Kind::Json, made.whole});
    qsizetype room = mostShown;
    for (Part& part : made.parts) {
        made.isCut |= part.text.size() > room;
        part.text.truncate(room);
        room -= part.text.size();
    }
    return made;
}

} // namespace aik::ui
