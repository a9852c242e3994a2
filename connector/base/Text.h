#pragma once

#include <QString>

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace aik {

/// A sentence that is read in two languages: the user's in the window, English by models and in the audit.
/// Arguments fill %1 to %9 in one pass, so an argument that itself holds "%2" stays as it is.
class Text {
public:
    Text() = default;

    /// `source` must be a literal. The name lets lupdate find it.
    static Text tr(const char* source);
    /// Words that are not ours to translate: a path, a service's message.
    static Text verbatim(const QString& text);
    static Text verbatim(std::string_view text);

    Text arg(Text value) const;
    Text arg(const QString& value) const { return arg(verbatim(value)); }
    Text arg(std::string_view value) const { return arg(verbatim(value)); }
    Text arg(const char* value) const { return arg(std::string_view(value)); }
    Text arg(std::integral auto value) const { return arg(QString::number(value)); }

    bool isEmpty() const { return m_source == nullptr && m_verbatim.isEmpty(); }
    QString translated() const { return render(true); }
    std::string english() const { return render(false).toStdString(); }

private:
    QString render(bool translate) const;

    const char* m_source = nullptr;
    QString m_verbatim;
    std::vector<Text> m_arguments;
};

} // namespace aik
