# Texts of imagined screens: forms, sign-in, consent, settings, tools, chats, shops and video.
name:
- Nome completo *
- 'Sobrenome:'
- Nome impresso no cartão *
- Nome social (opcional)
- 'Primeiro nome:'
- 'Titular do cartão:'
- Nome do passageiro *
- 'Último sobrenome:'
- 'Nome de exibição:'
- Nome e sobrenome *
- 'Como prefere ser chamado:'
birthday:
- Data de nasc. *
- 'Idade (anos):'
- 'Nascimento:'
- Ano em que você nasceu
- Dia do nascimento *
- 'Sua faixa etária:'
- 'Mês de aniversário:'
address:
- CEP *
- 'Logradouro:'
- Bairro *
- Complemento (apto, bloco)
- 'UF:'
- Endereço de cobrança *
- Rua / Av. *
- 'Nº da casa:'
- Município *
- 'Ponto de referência:'
- Entregar em outro endereço
- Cidade onde mora *
phone:
- Celular com DDD *
- 'Tel. residencial:'
- Ligar para o entregador
- 'Seu WhatsApp:'
- Celular reserva *
- Discagem rápida
- Reenviar SMS para meu número
email:
- E-mail institucional *
- 'E-mail:'
- Confirmação de e-mail *
- 'E-mail secundário:'
- 'E-mail para a nota:'
- Seu Gmail *
- E-mail de resgate
profile:
- Usuário *
- Já sou cadastrado
- Encerrar minha conta
- 'Sobre mim:'
- Fazer meu cadastro
- Nick *
- 'Minibio:'
- Completar meu cadastro
- Contas neste aparelho
- Refazer login
contacts:
- Contato de emergência *
- Escolher dos contatos
- Mesclar contatos repetidos
- Amigos que já usam o app
- Comparamos seus contatos para achar amigos.
- Seus contatos nunca vão para o servidor.
- Avisaremos seus contatos de confiança.
- Sincronizar meus contatos
- Convidar meus colegas
- 'Contato SOS:'
location:
- Pontos perto de mim
- 'Local de embarque:'
- Gravar trajeto
- Sua posição só é usada para mostrar pontos próximos.
- O GPS continua ativo durante a gravação da rota.
- Sem sua localização não dá para estimar a chegada.
- O motorista vê onde você está até o embarque.
- Postos ao meu redor
- 'Minha latitude:'
- Seguir minha posição
- Partir daqui
- Meus lugares salvos
- Precisão do meu GPS
photos:
- Leitor de QR Code
- Refazer foto
- Abrir rolo da câmera
- Digitalizar recibo
- A câmera serve apenas para ler códigos.
- Só vemos as fotos que você escolher.
- As capturas ficam na sua galeria.
- Foto da ocorrência *
- Obturador
- Escolher outra imagem
- Meus álbuns de fotos
- Lupa com câmera
- Vídeos da minha galeria
voices:
- Ditar anotação
- Mutar meu microfone
- Modo de voz
- O microfone detecta a nota do violão.
- Sua voz é transcrita no aparelho.
- As gravações são apagadas após o uso.
- Minhas notas de áudio
- Ouvindo sua voz…
- Gravar minha pronúncia
- Sensibilidade do microfone
financial:
- CVV *
- 'Validade (MM/AA):'
- Agência e conta *
- 'Chave Pix:'
- Renda mensal *
- Lançar despesa
- Fatura em aberto
- Não guardamos os dados do seu cartão.
- O estorno cairá na sua carteira.
- Seu saldo muda a cada lançamento.
- Dígito da conta *
- 'Salário líquido:'
- Minhas dívidas
- Pagar parcelado
- Esvaziar sacola
- 'Orçamento do mês:'
- Últimos lançamentos
health:
- 'Peso (kg):'
- Altura (cm) *
- 'Glicemia em jejum:'
- Pressão sistólica
- Caixinha de remédios
- Adicionar almoço
- 'Tipo sanguíneo:'
- Minha ficha de treino
- Seus sintomas ajudam a prever o próximo ciclo.
- Lemos seus passos para calcular a meta.
- Vamos lembrar você de cada dose.
- Você ainda não anotou sua pressão.
- 'Cintura (cm):'
- Dosagem *
- Copos de água de hoje
- Minhas vacinas
- 'Intensidade da dor:'
- Hora em que dormi
- Meu período fértil
- Começar jejum
messages:
- Novo bate-papo
- Mensagem para o assistente
- Chat temporário
- Caixa unificada
- Mensagem criptografada…
- Suas conversas podem ser usadas para melhorar o modelo.
- Lemos os SMS para filtrar spam.
- Os chats somem após 30 dias.
- Responder no privado
- Renomear conversa
- SMS agendados
- Esvaziar este chat
- Continuar falando com o bot
- Pedidos de conversa
messages+asks:
- Pergunte o que quiser…
- Escreva para o motorista…
- Mande sua dúvida para a IA
- Digite seu prompt aqui
calendar:
- Minha agenda da semana
- Meus horários marcados
- Remarcar meu horário
- Agendas visíveis
- As provas serão adicionadas ao seu calendário.
- Consultamos seus compromissos para evitar conflitos.
- Minhas reuniões de hoje
- Agendar monitoria
- Editar este evento
- Meu próximo agendamento
files:
- Analisador de armazenamento
- Criar subpasta
- Extrair ZIP aqui
- Juntar PDFs
- O app lê suas pastas para encontrar livros.
- Sem acesso ao armazenamento não dá para exportar.
- Seus documentos não saem do celular.
- 'Pasta de destino:'
- Explorar cartão SD
- Anexar currículo *
- Abrir um EPUB
- Arquivos ocultos
government_id:
- CPF *
- 'RG:'
- Nº da CNH *
- 'Título de eleitor:'
- 'PIS/NIS:'
- Placa do veículo *
- Seu CPF é necessário para emitir a nota.
- 'CPF na nota:'
- Nº da CTPS *
- 'Nº do passaporte:'
- Órgão emissor do RG *
- 'Renavam:'
biometrics:
- Bloqueio por digital
- Sua digital nunca sai do sensor.
- Pedir digital ao abrir
- Cadastrar meu rosto
- Prova de vida facial
demographics:
- Sexo *
- 'Estado civil:'
- Profissão *
- 'Cor/raça:'
- Escolaridade *
- 'Ocupação atual:'
- Prefiro não informar o gênero
- 'Religião:'
- Onde trabalha *
activity:
- Vistos há pouco
- Pausar histórico de exibição
- Apagar dados de navegação
- Enviar métricas de uso
- Indicamos vídeos com base no que você assistiu.
- Coletamos estatísticas anônimas de uso.
- As páginas visitadas ficam salvas por 90 dias.
- Últimas que você ouviu
- Minhas buscas anteriores
- Tempo de uso por app
- Anúncios pelos meus interesses
device_id:
- 'IMEI:'
- Nº de série do aparelho *
- 'Android ID:'
- UUID do aparelho
name+email:
- 'Seu nome e e-mail:'
- Editar nome ou e-mail
- Guardamos seu nome e e-mail para enviar o recibo.
phone+email:
- E-mail ou celular *
- 'Telefone / e-mail:'
- Trocar e-mail ou telefone
- Usamos seu e-mail e celular para avisar da entrega.
government_id+email:
- CPF ou e-mail *
- 'E-mail/CPF:'
government_id+name:
- Nome e CPF do titular
- Seu nome e RG constarão na passagem.
government_id+birthday:
- 'CPF e data de nascimento:'
profile+email:
- Usuário ou e-mail *
- 'E-mail da conta:'
- Seu e-mail serve para recuperar a conta.
profile+phone:
- 'Usuário ou celular:'
- Celular vinculado à conta
- Sua conta fica ligada a este número.
profile+photos:
- Enviar foto de perfil
- Tirar foto para o avatar
- Avatar da galeria
photos+files:
- Anexar imagem ou PDF
- Minhas imagens e documentos
- Backup de fotos e arquivos
- Suas fotos e arquivos são criptografados antes do envio.
photos+voices:
- Testar câmera e microfone
- Gravar áudio ou vídeo
- A videochamada usa sua câmera e seu microfone.
photos+location:
- Marcar local nas fotos
- Câmera e GPS
- Cada foto guarda o lugar onde foi tirada.
photos+government_id:
- Foto do RG (frente) *
- Escanear passaporte
- Selfie com a CNH
photos+financial:
- Escanear meu cartão
- Pagar boleto com a câmera
name+birthday:
- 'Nome e idade:'
- Nome e nascimento *
- Seu nome e idade aparecem na carteirinha.
name+phone:
- 'Seu nome e celular:'
- O entregador verá seu nome e telefone.
name+address:
- Nome e endereço *
- Imprimimos seu nome e endereço na etiqueta.
birthday+demographics:
- 'Idade e sexo:'
- Gênero e ano de nascimento
- Sua idade e seu sexo ajustam o cálculo.
health+birthday:
- Idade e peso *
- Calculamos as calorias com sua idade e altura.
messages+voices:
- Mandar mensagem de voz
- Digite ou fale com o assistente
- Ditar mensagem
messages+files:
- Exportar conversa para arquivo
- Anexar documento ao chat
- Seus SMS são salvos na pasta escolhida.
messages+contacts:
- Contatos e SMS
- Conversar com um contato
- Backup de contatos e mensagens
financial+biometrics:
- Pagar com a digital
- Autorizar Pix com o rosto
financial+address:
- Cartões e endereços
- Preencher endereço e pagamento
calendar+health:
- Calendário das minhas doses
- Adicionar treinos à minha agenda
activity+device_id:
- ID de anúncios e dados de uso
- Usamos seu ID de publicidade para personalizar anúncios.
activity+location:
- Buscas e locais recentes
- As sugestões vêm da sua posição e do seu histórico.
location+address:
- Usar minha posição como endereço
- Preenchemos seu endereço pelo GPS.
profile+social_media+method:
- Acessar pelo X
- Cadastrar via Instagram
profile+email+method:
- Entrar com link no e-mail
- Cadastro por e-mail
profile+phone+method:
- Acessar com código SMS
- Logar com meu celular
profile+biometrics+method:
- Entrar com o rosto
profile+government_id+method:
- Acessar com CPF
social_media:
- Postar no meu Instagram
photos+asks:
- Libere o acesso à galeria
location+asks:
- Ligue o GPS para continuar
- Onde buscamos você?
health+asks:
- Como foi seu sono?
- Anote seu peso de hoje
name+value:
- Boa tarde, Larissa
- E aí, Caio!
health+value:
- Você deu 6.214 passos hoje
- Losartana 50 mg, 8h
none:
- Senha *
- 'Repetir senha:'
- Campos obrigatórios *
- Mínimo de 8 caracteres
- Etapa 2 de 4
- Limpar formulário
- Salvar rascunho
- Título *
- 'Descrição:'
- Quantidade *
- 'Categoria:'
- Nome do produto *
- 'Nome da lista:'
- Nome da disciplina
- 'Nome do servidor:'
- Endereço IP *
- 'Porta:'
- 'URL base:'
- Chave de API
- 'Código do cupom:'
- Preço unitário *
- 'Estoque:'
- 'Marca:'
- Cor *
- 'Observações:'
- 'Prioridade:'
- Data de início *
- 'Carga horária:'
- 'Sala:'
- Peso da encomenda (kg)
- 'Altura da caixa:'
- Nome do pet *
- 'Nº do pedido:'
- Número da mesa
- Tema AMOLED
- Cores dinâmicas
- Seguir o sistema
- Tamanho da letra
- Vibrar ao tocar
- Opções experimentais
- Código-fonte
- Licenças de terceiros
- Notas da versão
- Ajude a traduzir
- Relatar um bug
- Esvaziar cache
- Versão 2.4.1
- Procurar atualizações
- Projeto de TCC
- Telefone do SAC
- Endereço da filial
- Horário de funcionamento
- Aviso de privacidade
- Só desta vez
- Deixar para depois
- Ir para ajustes
- Pular introdução
- Calculadora científica
- Conversor de unidades
- Metrônomo
- Nível de bolha
- Gerador de senhas
- Rolar dados
- Timer Pomodoro
- Tabela periódica
- Álcool ou gasolina
- Seletor de cor
- Teste de velocidade
- Ruído branco
- Regra de três
- Nova guia
- Site para computador
- Recarregar página
- Modo leitura
- Localizar na página
- Mecanismo de busca
- Pesquise ou digite a URL
- Salvar nos favoritos
- Ativar JavaScript
- Fechar outras abas
- Traduzir site
- Página indisponível
- Ordenar por tamanho
- Exibir em grade
- Inverter seleção
- Ordem decrescente
- relatorio_final.pdf
- 12,4 MB
- Texto copiado
- Desfazer alteração
- Temperatura do modelo
- Máximo de tokens
- Parar geração
- A IA pode errar.
- Modelo padrão
- Pensando…
- Copiar código
- Resposta útil
- Escreva um comentário público…
- Busque um produto…
- Descreva o erro…
- Deixe sua avaliação…
- Buscar na ajuda
- 'Mensagem de erro:'
- Ofertas relâmpago
- Frete grátis acima de R$ 99
- Restam 3 unidades
- Calçados masculinos
- Celulares e acessórios
- Câmeras de segurança
- Microfone de lapela USB
- Balança digital de banheiro
- Carteira de couro
- Tabela de medidas
- Produto esgotado
- Opiniões de compradores
- Garantia de 12 meses
- Linha 4 com atrasos
- 'Próximo trem: 6 min'
- Horários de feriado
- Menos baldeações
- Estação acessível
- Poltrona na janela
- Tarifa estimada
- Plataforma 2
- Operação paralisada
- Rodoviária do Tietê
- 'Bikes disponíveis: 8'
- Velocidade 1,5x
- Pular abertura
- Legendas em português
- Faixa de áudio
- Janela flutuante
- Próximo capítulo
- Baixar episódio
- Não recomendado para menores de 16
- Documentários de história
- Ver trailer
- Repetir faixa
- Reforço de graves
- Rádios ao vivo
- Assistir depois
- Perfil do autor
- Buscas populares
- Calendário do Brasileirão
- Eventos da cidade
- Cinco dicas para dormir melhor
- O que é diabetes tipo 2
- Receita de cuscuz
- Dólar fecha em alta
- 'Novo RG: o que muda'
- Como funciona o GPS
- Vaga de caixa meio período
- Não foi possível conectar ao servidor.
- O tema será aplicado ao reiniciar.
- Essa ação não pode ser desfeita.
- O app é livre e gratuito.
- Deslize para ver mais opções.
- As animações gastam mais bateria.
- Os preços variam conforme a loja.
- Os horários são aproximados.
- Precisamos de permissão para exibir notificações.
- A economia de bateria pode atrasar alarmes.
- Segure para reordenar.
- O conteúdo é atualizado a cada hora.
- Esta ferramenta não substitui um médico.
- Há uma nova versão disponível.
- Escolha a dificuldade
- Selecione uma categoria
- Digite o primeiro número
- Descartar alterações?
- Sair da partida?
- Maior pontuação
- Próxima questão
- Revisar cartões
- Novo baralho
- Lição bloqueada
- Ranking geral
- Reiniciar fase
- Nada por aqui ainda
- Carregando catálogo…
- Tempo esgotado
- Abrir menu lateral
- Recolher painel
- Ícone do app
- Imagem da capa do livro
- Formato 24 horas
- Semana começa no domingo
- Sistema métrico
- Som do alerta
- Modelo do celular
- 'Nome do aparelho:'
- Brilho automático
- Testar conexão
- Proxy SOCKS5
- Umidade do ar
- Direção do vento
- Fase da lua
- 'Porções:'
- ISBN *
- 'Editora:'
- 'Ano de publicação:'
- Gênero literário *
- Número de páginas
- Espaçamento entre linhas
- Espessura do pincel
- Cardápio do RU
- Opacidade do widget
- Avaliar o aplicativo
- Nome do projeto *
- 'Nome da branch:'
- 'Etiquetas:'
- Prazo *
- 'Créditos:'
- 'Média mínima:'
- Unidade de medida *
- 'Fornecedor:'
- Código do item *
- 'Duração (min):'
- 'Número de jogadores:'
- Nome do time *
- 'Endereço do restaurante:'
- 'Telefone da loja:'
- 'Idade recomendada:'
- Tamanho do tabuleiro
- Vez das pretas
- Dica grátis
- Partida rápida
- Sudoku diário
- Marcador de pontos
- Resolver equação
- Código Morse
- Contador de palavras
- Relógio mundial
- Cores de resistores
- Calculadora de matrizes
- Sorteio de times
- Pacote de ícones
- Ocultar barra de status
- Cantos arredondados
- Toque duplo para avançar
- Decodificação por hardware
- Tamanho do buffer
- Trocar de instância
- Adicionar feed RSS
- Repositórios
- Colaboradores do projeto
- Modo de depuração
- DNS seguro
- Certificado vencido
- Erro 502
- Porta serial
- Ligar relé
- Sensor desconectado
- Sem cebola
- Combo família
- Cozinha fechada
- Retirada no balcão
- Exemplares livres
- Ementa do curso
- Mapa do campus
- Em cartaz hoje
- Elenco e direção
- Ficha do Pokémon
- Frase do dia
- As legendas carregam sozinhas.
- Gire a tela para ampliar.
- Você pode mudar isso quando quiser.
- O servidor está em manutenção.
- Tarefas concluídas vão para o fim.
- Toque duas vezes para sair.
government_id+phone:
- CPF ou celular *
- 'Telefone e CPF:'
address+phone:
- 'Endereço e telefone:'
- Editar endereço e celular
health+location:
- Percurso e batimentos
- Registramos seu trajeto e seus passos.
contacts+location:
- Enviar minha posição aos contatos
- Contatos e GPS
messages+photos:
- Mandar foto no chat
- Pergunte à IA com uma foto
contacts+files:
- Importar contatos de um VCF
- Salvar contatos em arquivo
- Seus contatos são exportados para a pasta Downloads.
