#!/usr/bin/env bash
# Unpacks into FOLDER the fonts and pictures that pages with marks are made from. It needs
# Debian 12's apt and npm, and installs nothing.
set -euo pipefail

mkdir -p "${1:?usage: $0 FOLDER}"
cd "$1"

apt-get download \
  fonts-{cmu,crosextra-caladea,crosextra-carlito,ebgaramond,liberation2,linuxlibertine} \
  fonts-{ocr-b,open-sans,urw-base35} \
  fonts-{breip,bwht,dancingscript,dkg-handwriting,ecolier-court,femkeklaver,humor-sans} \
  fonts-{kristi,rufscript,sjfonts,tlwg-purisa-ttf} hershey-fonts-data \
  iso-flags-png-320x240 openclipart-png opencv-data opencv-doc \
  python-matplotlib-data python3-skimage
for package in *.deb; do
  dpkg --extract "$package" .
  rm "$package"
done

npm install --prefix . --ignore-scripts --no-audit --no-fund \
  @fontsource/{allura,bad-script,caveat,cedarville-cursive,gochi-hand,herr-von-muellerhoff} \
  @fontsource/{homemade-apple,indie-flower,kalam,marck-script,mr-de-haviland,reenie-beanie} \
  @fontsource/{rock-salt,sacramento,shadows-into-light}
