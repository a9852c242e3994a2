#pragma once

#include "server/RequestFramer.h"

namespace aik::test {

/// Each request's path and body, then the status of the fault that ended the connection, if one did.
inline std::string framedInPieces(std::string_view bytes, std::size_t pieceSize)
{
    RequestFramer framer;
    std::optional<RequestHead> head;
    std::string framed;
    try {
        for (std::size_t at = 0; at < bytes.size(); at += pieceSize) {
            framer.append(bytes.substr(at, pieceSize));
            while (head || (head = framer.takeHead())) {
                const auto body = framer.takeBody(*head);
                if (!body)
                    break;
                framed += head->path + '=' + *body + ';';
                head.reset();
            }
        }
    } catch (const FramingFault& fault) {
        framed += std::to_string(fault.status);
    }
    return framed;
}

} // namespace aik::test
