#include "support/stream_server.h"
#include "support/watch_rig.h"

#include <QProcess>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslServer>

namespace breakerboard {
namespace {

using namespace test;

class Tls : public testing::Test {
protected:
    Tls() {
        issue("ca", {});
        const QStringList byCa{"-CA", "ca.pem", "-CAkey", "ca.key", "-addext", "basicConstraints=CA:FALSE"};
        issue("server", byCa + QStringList{"-addext", "subjectAltName=IP:127.0.0.1"});
        issue("client", byCa);
    }

    void issue(const QString& name, const QStringList& more) {
        QProcess openssl;
        openssl.setWorkingDirectory(folder.path());
        openssl.start("openssl", QStringList{"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                             "-passout", "pass:phrase", "-subj", "/CN=" + name, "-keyout",
                                             name + ".key", "-out", name + ".pem"} +
                                     more + QStringList{"-passin", "pass:phrase"});
        ASSERT_TRUE(openssl.waitForFinished());
        ASSERT_EQ(openssl.exitCode(), 0) << openssl.readAllStandardError().toStdString();
    }

    StreamServer serve(QSslSocket::PeerVerifyMode clients, const std::string& reply = streamHead + commandEvent()) {
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setCaCertificates(QSslCertificate::fromPath(folder.filePath("ca.pem")));
        tls.setLocalCertificateChain(QSslCertificate::fromPath(folder.filePath("server.pem")));
        tls.setPrivateKey(
            {contentsOf(folder.filePath("server.key")), QSsl::Ec, QSsl::Pem, QSsl::PrivateKey, "phrase"});
        tls.setPeerVerifyMode(clients);
        auto server = std::make_unique<QSslServer>();
        server->setSslConfiguration(tls);
        return StreamServer([reply](const std::string&) { return reply; }, std::move(server));
    }

    SourceSpec trusting(const StreamServer& server) const {
        SourceSpec spec = parseSource("https://" + server.hostAndPort() + "/hystrix.stream");
        spec.caFile = folder.filePath("ca.pem");
        return spec;
    }

    Scratch folder;
    WatchRig rig;
};

TEST_F(Tls, APrivateCaIsTrustedOnlyForTheSourceThatNamesIt) {
    const StreamServer server = serve(QSslSocket::VerifyNone);
    SourceSpec spec = trusting(server);
    rig.add(spec);
    EXPECT_TRUE(rig.untilState(SourceState::Live));
    spec.caFile.clear();
    rig.add(spec);
    ASSERT_TRUE(rig.untilState(SourceState::Failed, 1));
    EXPECT_EQ(rig.source(1).problem->reason, Reason::Tls);
}

TEST_F(Tls, TheNameInTheCertificateIsChecked) {
    const StreamServer server = serve(QSslSocket::VerifyNone);
    SourceSpec spec = trusting(server);
    spec.address.replace("127.0.0.1", "localhost");
    rig.add(spec);
    EXPECT_EQ(rig.problem().reason, Reason::Tls);
}

TEST_F(Tls, PresentsAClientCertificate) {
    const StreamServer server = serve(QSslSocket::VerifyPeer);
    SourceSpec spec = trusting(server);
    rig.add(spec);
    EXPECT_THAT(rig.problem().cure, testing::HasSubstr("client certificate"));

    spec.certificateFile = folder.filePath("client.pem");
    spec.keyFile = folder.filePath("client.key");
    rig.add(spec);
    EXPECT_THAT(rig.source(1).problem->cause, testing::HasSubstr("No private key"));

    spec.secrets.keyPassphrase = "phrase";
    rig.add(spec);
    EXPECT_TRUE(rig.untilState(SourceState::Live, 2));
}

TEST_F(Tls, NeverFollowsARedirectToPlainHttp) {
    const StreamServer plain;
    const StreamServer server =
        serve(QSslSocket::VerifyNone, httpReply(302, {}, "Location: " + plain.url().toStdString() + "\r\n"));
    rig.add(trusting(server));
    EXPECT_THAT(rig.problem().cause, testing::HasSubstr("plain HTTP"));
    EXPECT_TRUE(plain.requests.empty());
}

} // namespace
} // namespace breakerboard
