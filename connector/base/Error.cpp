#include "base/Error.h"

namespace aik {

std::string Error::english() const
{
    std::string text = summary.english();
    if (!fix.isEmpty())
        text += " " + fix.english();
    if (!detail.empty())
        text += " (" + detail + ")";
    return text;
}

} // namespace aik
