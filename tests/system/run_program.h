#pragma once

#include "support/qt_helpers.h"

#include <QJsonDocument>
#include <QProcess>

namespace breakerboard::test {

struct Ran {
    int status;
    std::string out;
    std::string errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)); }
};

inline Ran runProgram(const QString& program, const QStringList& arguments, const std::string& input = {}) {
    QProcess process;
    process.setWorkingDirectory(PROJECT_ROOT "/tests/data");
    process.start(PROGRAMS "/" + program, arguments);
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    EXPECT_TRUE(eventually([&] { return process.state() == QProcess::NotRunning; }));
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace breakerboard::test
