#pragma once

#include "services/Reply.h"

#include <QImage>

namespace aik::ui {

/// A reply, made ready for showing. That parses and decodes, so do it off the window's thread.
struct ResultParts {
    struct Part {
        enum class Kind { Json, Markdown, Image };
        Kind kind = Kind::Markdown;
        QString text;
        QImage image;
    };

    /// Characters, for the parts together and for the raw reply. A widget would stall on much more.
    static constexpr qsizetype mostShown = 100000;

    std::vector<Part> parts;
    QString whole; ///< The raw reply, indented and uncut.
    bool isCut = false;

    static ResultParts of(const RpcAnswer& answer);
};

} // namespace aik::ui
